# What every map starts from. Later files may name what earlier ones define.
standard = files('balance.cfg', 'enemies.cfg', 'towers.cfg', 'waves.cfg')

# What format 2 lays over those, in this order.
second = files(
  'second/modifiers.cfg',
  'second/balance.cfg',
  'second/enemies.cfg',
  'second/elites.cfg',
  'second/towers.cfg',
  'second/board.cfg',
  'second/powers.cfg',
  'second/waves.cfg',
  'second/pieces.cfg',
  'second/relics.cfg',
  'second/shot_rules.cfg',
  'second/curses.cfg',
  'second/play_rules.cfg',
)

# In the order that the menu suggests.
skirmish = files(
  'maps/classic.cfg',
  'maps/meander.cfg',
  'maps/switchback.cfg',
  'maps/meadow.cfg',
  'maps/causeway.cfg',
  'maps/crossroads.cfg',
  'maps/fork.cfg',
  'maps/islands.cfg',
  'maps/ruins.cfg',
  'maps/spiral.cfg',
  'maps/pincer.cfg',
  'maps/labyrinth.cfg',
  'maps/eyrie.cfg',
  'maps/glacis.cfg',
)

# In the order to take them.
lessons = files(
  'lessons/loop.cfg',
  'lessons/time.cfg',
  'lessons/waypoints.cfg',
  'lessons/nearest.cfg',
  'lessons/cooldowns.cfg',
  'lessons/shots.cfg',
  'lessons/mazes.cfg',
  'lessons/determinism.cfg',
  'lessons/drawing.cfg',
  'lessons/repair.cfg',
  'lessons/between.cfg',
  'lessons/paths.cfg',
  'lessons/lockstep.cfg',
  'lessons/states.cfg',
)

subdir('packs')
subdir('lab')

embed = find_program('embed.sh')
embedded = []
lists = {
  'LESSON_FILES': lessons,
  'STANDARD_FILES': standard,
  'SECOND_FILES': second,
  'UNIT_FILES': files('units.cfg'),
  'PACK_FILES': packs,
  'SKIRMISH_FILES': skirmish,
  'ART_FILES': files('sprites.cfg', 'themes.cfg'),
  'PICTURE_FILES': files('pictures.cfg'),
  'SIEGE_FILES': files(
    'siege/armies.cfg',
    'siege/cards.cfg',
    'siege/commanders.cfg',
    'siege/events.cfg',
    'siege/ranks.cfg',
    'siege/run.cfg',
  ),
  'STARTER_FILES': files('starters/bot.c', 'starters/bot.py', 'starters/glacis.h'),
  'BOARD_FILES': files('starters/board.cfg'),
  'LAB_FILES': lab,
  'PROSE_FILES': files(
    'prose/banter.cfg',
    'prose/help.cfg',
    'prose/hints.cfg',
    'prose/tips.cfg',
  ),
  'SORTIE_FILES': files('sortie.cfg'),
}
foreach list, inputs : lists
  embedded += custom_target(
    list,
    input: inputs,
    output: list.to_lower() + '.c',
    command: [embed, list, '@INPUT@'],
    capture: true,
  )
endforeach

# Only so that the warnings and the analysis cover it.
executable('starter', 'starters/bot.c')
