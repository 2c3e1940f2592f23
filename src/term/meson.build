sources += files(
  'decoder.c',
  'device.c',
  'pacer.c',
  'painter.c',
  'signals.c',
  'slots.c',
  'terminal.c',
)
