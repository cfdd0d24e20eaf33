//! Every problem's command-line tests, in one executable because linking is what takes the time.
//! `cargo test -p testkit p1706` builds and tests one problem.

mod abc215_c;
mod abc305_f;
mod b3642;
mod checked;
mod cses1622;
mod cses1624;
mod cses1625;
mod eight_queens;
mod input;
mod lc144;
mod lc211;
mod lc47;
mod p1036;
mod p1074;
mod p1120;
mod p1157;
mod p1219;
mod p1379;
mod p1433;
mod p1434;
mod p1451;
mod p1605;
mod p1706;
mod p1784;
mod tree_dfs;
mod yosupo_cycle_detection;
mod yosupo_lca;
mod yosupo_scc;
mod yosupo_tree_diameter;
mod yosupo_two_edge_connected_components;
