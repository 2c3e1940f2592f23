sources += files(
  'cast.c',
  'colours.c',
  'decoder.c',
  'device.c',
  'font.c',
  'pacer.c',
  'painter.c',
  'signals.c',
  'slots.c',
  'terminal.c',
  'terminfo.c',
)
