#include <stdio.h>

int main(void) {
  int width, height;
  char role[4], cell[8];
  for (int moves = 0; scanf("%d %d %3s", &width, &height, role) == 3; moves++) {
    int robot = 0;
    for (int i = 0; i < width * height && scanf("%7s", cell) == 1; i++)
      if (cell[0] == (role[0] == 'A' ? 'b' : 't')) sscanf(cell + 1, "%d", &robot);
    if (moves == 5) return 1;
    printf("%d %c\n", robot, moves == 2 ? 'x' : "uldr"[moves % 4]);
    fflush(stdout);
  }
}
