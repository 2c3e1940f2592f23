# The built-in packs. Each pack.cfg gives the order of its maps, so keep these
# in the alphabet's.
packs = files(
  'campaign/caldera.cfg',
  'campaign/coppice.cfg',
  'campaign/enfilade.cfg',
  'campaign/fort.cfg',
  'campaign/hedges.cfg',
  'campaign/hurdles.cfg',
  'campaign/lanterns.cfg',
  'campaign/mirrors.cfg',
  'campaign/oasis.cfg',
  'campaign/outpost.cfg',
  'campaign/pack.cfg',
  'campaign/ridge.cfg',
  'campaign/saltroad.cfg',
  'campaign/span.cfg',
  'campaign/stonefall.cfg',
  'campaign/throne.cfg',
  'campaign/tideway.cfg',
  'campaign/warren.cfg',
  'campaign/wyrm.cfg',
)
