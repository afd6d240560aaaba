"""The music, with one piece in each file."""

from pieces import boss, daybreak, deep_blue, duel, funfair, orbit, title, wildwood

PIECES = (title.PIECE, daybreak.PIECE, wildwood.PIECE, deep_blue.PIECE, funfair.PIECE, orbit.PIECE,
          boss.PIECE, duel.PIECE)
