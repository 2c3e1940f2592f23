scene = files('scene.c')
suites += {
  'sim': scene + files(
    'attacks.c',
    'building.c',
    'effects.c',
    'grid.c',
    'mazes.c',
    'shots.c',
    'towers.c',
    'tricks.c',
    'walking.c',
    'waves.c',
  ),
}
