// A bot for the Beam and Target game. Try it with: beamref suite Bot.java random
// Standard output is for moves alone, so print anything else to System.err.
// There, the lines "@cell X Y red", "@label X Y TEXT" and "@arrow X Y X Y" draw on the page's board.
// Numbers after a move, as in "0 r eval=1.5 depth=7", are charted along the game.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

public class Bot {
    record Robot(int id, int x, int y) {}

    /** grid[y][x] is . floor, * wall, x trail, b Beam robot or t Target. */
    record State(int width, int height, boolean attacking, char[][] grid, List<Robot> beams, List<Robot> targets) {}

    /** The direction is u, l, d or r. */
    record Move(int id, char direction) {}

    /** Returns null when the input has ended, and with it the game. */
    static State readState(BufferedReader input) throws IOException {
        String line = input.readLine();
        if (line == null) return null;
        String[] size = line.split(" ");
        int width = Integer.parseInt(size[0]);
        int height = Integer.parseInt(size[1]);
        boolean attacking = input.readLine().equals("A");
        State state = new State(width, height, attacking, new char[height][width], new ArrayList<>(), new ArrayList<>());
        for (int y = 0; y < height; y++) {
            String[] cells = input.readLine().split(" ");
            for (int x = 0; x < width; x++) {
                char kind = cells[x].charAt(0);
                state.grid[y][x] = kind;
                if (kind == 'b' || kind == 't') {
                    Robot robot = new Robot(Integer.parseInt(cells[x].substring(1)), x, y);
                    (kind == 'b' ? state.beams : state.targets).add(robot);
                }
            }
        }
        return state;
    }

    static Move chooseMove(State state, SplittableRandom random) {
        List<Robot> own = state.attacking ? state.beams : state.targets;
        return new Move(own.get(random.nextInt(own.size())).id, "uldr".charAt(random.nextInt(4)));
    }

    public static void main(String[] args) throws IOException {
        var random = new SplittableRandom(Long.parseLong(System.getenv().getOrDefault("BEAMREF_SEED", "0")));
        var input = new BufferedReader(new InputStreamReader(System.in));
        for (State state = readState(input); state != null; state = readState(input)) {
            Move move = chooseMove(state, random);
            System.out.println(move.id + " " + move.direction);
            System.out.flush();
        }
    }
}
