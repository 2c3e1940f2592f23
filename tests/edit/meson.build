suites += {
  'edit': files(
    '../ui/desk.c',
    'author.c',
    'board.c',
    'keeping.c',
    'monkey.c',
    'revising.c',
    'second.c',
    'sheets.c',
  ),
  'editor': files('../e2e/editor.c'),
}
