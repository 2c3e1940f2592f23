sources += files(
  'duties.c',
  'lockstep.c',
  'meeting.c',
  'roster.c',
  'table.c',
)
