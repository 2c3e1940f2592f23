suites += {
  'host': files('accounts.c', 'limits.c', 'lobby.c', 'monkey.c', 'requests.c', 'server.c', 'watching.c'),
  'dead-link': files('dead_link.c', 'server.c', 'sshd.c'),
  'operator': files('../store/scratch.c', 'operator.c', 'server.c', 'upkeep.c'),
  'ranked': files('../store/scratch.c', 'ranked.c', 'site.c'),
  'ssh': files('server.c', 'ssh.c', 'sshd.c', 'together.c'),
}
