import sys

from helper import direction

while size := sys.stdin.readline():
    side = "b" if sys.stdin.readline().strip() == "A" else "t"
    cells = [cell for _ in range(int(size.split()[1])) for cell in sys.stdin.readline().split()]
    print(next(cell[1:] for cell in cells if cell[0] == side), direction(cells), "hello", flush=True)
