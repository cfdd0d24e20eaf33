//! # AtCoder ABC 305 F: find the exit of a dungeon that has no map
//!
//! **Task.** Walk from room 1 to room n of a dungeon in at most 2n moves. The problem is
//! interactive: you learn of a room's passages only when you stand in it.
//!
//! **Input.** n, up to 100, and the number of passages. Before each move, how many neighbours your
//! room has, and which. After the last move, `OK`.
//!
//! **Output.** For each move, the room that you walk to, on a line that is sent at once.
//!
//! **Idea.** Depth-first search only ever steps to a neighbour or back to where it came from, so it
//! can be done on foot. Returning from a call is a move too, and has to be printed.
//!
//! **Tree.** Each room hangs under the room from which it was first entered.
//!
//! **Cost.** The tree has n - 1 passages and each is walked twice at most: under 2n moves.

use judge_io::within;
use proconio::input;

fn read_neighbours(n: usize) -> Vec<usize> {
    input! { count: with within(1..=n - 1), neighbours: with within(1..=n).times(count) }
    neighbours
}

/// Says whether room `n` was reached. If not, we are standing in `room` again.
fn explore(room: usize, n: usize, visited: &mut [bool]) -> bool {
    if room == n {
        return true;
    }
    visited[room] = true;
    for next in read_neighbours(n) {
        if visited[next] {
            continue;
        }
        // `println!` sends its line at once. The judge would wait for ever for a buffered one.
        println!("{next}");
        if explore(next, n, visited) {
            return true;
        }
        println!("{room}");
        // The judge names this room's neighbours again.
        read_neighbours(n);
    }
    false
}

fn main() {
    input! { n: with within(2..=100), _passages: usize }
    explore(1, n, &mut vec![false; n + 1]);
}
