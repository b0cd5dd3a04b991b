def direction(cells):
    return "uldr"[cells.count("x") % 4]
