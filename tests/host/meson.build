suites += {
  'host': files('accounts.c', 'limits.c', 'lobby.c', 'monkey.c', 'requests.c', 'server.c', 'watching.c'),
  'ranked': files('../store/scratch.c', 'ranked.c'),
  'ssh': files('server.c', 'ssh.c', 'sshd.c'),
}
