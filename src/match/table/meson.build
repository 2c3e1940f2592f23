sources += files(
  'heartbeat.c',
  'listing.c',
  'lockstep.c',
  'meeting.c',
  'requests.c',
  'roster.c',
  'table.c',
)
