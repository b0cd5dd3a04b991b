//! A bot for the Beam and Target game. Try it with: beamref suite bot.rs random
//! Standard output is for moves alone, so print anything else with eprintln!.
//! There, the lines "@cell X Y red", "@label X Y TEXT" and "@arrow X Y X Y" draw on the page's board.
//! Numbers after a move, as in "0 r eval=1.5 depth=7", are charted along the game.
#![allow(dead_code)] // until your bot looks at the board

use std::io::{self, BufRead, Write};

struct Robot {
    id: u8,
    x: usize,
    y: usize,
}

#[derive(Default)]
struct State {
    width: usize,
    height: usize,
    attacking: bool,
    /// grid[y][x] is . floor, * wall, x trail, b Beam robot or t Target.
    grid: Vec<Vec<u8>>,
    beams: Vec<Robot>,
    targets: Vec<Robot>,
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

/// Returns None when the input has ended, and with it the game.
fn read_state(lines: &mut impl Iterator<Item = String>) -> Option<State> {
    let size = lines.next()?;
    let (width, height) = size.split_once(' ')?;
    let mut state = State {
        width: width.parse().ok()?,
        height: height.parse().ok()?,
        attacking: lines.next()? == "A",
        ..State::default()
    };
    for y in 0..state.height {
        let mut row = Vec::new();
        for (x, cell) in lines.next()?.split(' ').enumerate() {
            row.push(cell.as_bytes()[0]);
            match (row[x], cell[1..].parse()) {
                (b'b', Ok(id)) => state.beams.push(Robot { id, x, y }),
                (b't', Ok(id)) => state.targets.push(Robot { id, x, y }),
                _ => {}
            }
        }
        state.grid.push(row);
    }
    Some(state)
}

/// Returns a robot's ID and a direction: u, l, d or r.
fn choose_move(state: &State, random: &mut Random) -> (u8, char) {
    let own = if state.attacking { &state.beams } else { &state.targets };
    let id = own[random.below(own.len())].id;
    (id, ['u', 'l', 'd', 'r'][random.below(4)])
}

fn main() -> io::Result<()> {
    let seed = std::env::var("BEAMREF_SEED").unwrap_or_default();
    let mut random = Random(seed.parse().unwrap_or(0));
    let mut lines = io::stdin().lock().lines().map_while(Result::ok);
    while let Some(state) = read_state(&mut lines) {
        let (id, direction) = choose_move(&state, &mut random);
        println!("{id} {direction}");
        io::stdout().flush()?;
    }
    Ok(())
}
