# The built-in packs. Each pack.cfg gives the order of its maps, so keep these
# in the alphabet's.
packs = files(
  'campaign/outpost.cfg',
  'campaign/pack.cfg',
)
