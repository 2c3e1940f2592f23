# The built-in packs. Each pack.cfg gives the order of its maps, so keep these
# in the alphabet's.
packs = files(
  'campaign/coppice.cfg',
  'campaign/hurdles.cfg',
  'campaign/outpost.cfg',
  'campaign/pack.cfg',
  'campaign/ridge.cfg',
  'campaign/stonefall.cfg',
  'campaign/tideway.cfg',
)
