scene = files('scene.c')
suites += {
  'sim': scene + files(
    'attacks.c',
    'building.c',
    'combos.c',
    'coop.c',
    'effects.c',
    'endless.c',
    'exact.c',
    'grid.c',
    'halves.c',
    'land.c',
    'mazes.c',
    'powers.c',
    'selling.c',
    'shots.c',
    'towers.c',
    'tricks.c',
    'versus.c',
    'walking.c',
    'waves.c',
  ),
}
