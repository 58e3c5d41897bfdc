"""What everything is drawn with: styled cells, the places they stand for, tiles and the rack."""
