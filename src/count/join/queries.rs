//! Makes the placements of an odd-row class into groups.
//!
//! Several row sets go in together, because sets with the same central rows have prefixes and teams
//! in common.

use std::array::from_fn;
use std::mem::take;

use super::batch::{Batch, Group, PrefixQueen, SHARED};
use super::class::{Class, ClassRow, Placement};
use super::half_set::HalfSet;
use super::kernel::Simd;
use super::teams::{Ending, LAST_ROWS, Mark, Teams, share};
use crate::bits;
use crate::runtime::pool::{Meter, Stopped};

/// A batch ends once it is full, so it may run over by a group. With its scratch copy, the largest
/// group of any block takes less than this.
pub(super) const SPARE_BYTES: usize = 4 << 20;
/// A rehearsal keeps only some prefixes of this many queens.
const THINNED_AT: usize = 2;

/// What queries to make.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub(super) class: &'a Class,
    pub(super) rows: &'a [HalfSet],
    pub(super) columns: &'a [HalfSet],
    /// The tally rows from one row set to the next.
    pub(super) room: usize,
    pub(super) batch_bytes: usize,
    /// So many queries with a further queen in common get a group of their own.
    pub(super) own_group: usize,
    /// Which short prefixes to keep, by their number. Only a rehearsal leaves any out.
    pub(super) keeps: &'a dyn Fn(usize) -> bool,
}

/// A row set's rows, in the order to fill them, and its first row in the tally.
type RowSet = (Vec<ClassRow>, u32);

/// Row sets that agree so far, by the row that they fill next.
#[derive(Default)]
struct Tree {
    /// While they have more than two rows left.
    branches: Vec<Branch>,
    endings: Vec<Ending>,
}

struct Branch {
    row: ClassRow,
    /// The rows of all branches beyond this one.
    later_rows: Vec<ClassRow>,
    next: Tree,
}

impl Tree {
    /// `sets` are sorted, agree in their first `depth` rows, and have at least two more.
    fn new(sets: &[RowSet], depth: usize) -> Tree {
        let mut tree = Tree::default();
        for sets in sets.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            let row = sets[0].0[depth];
            if sets[0].0.len() == depth + 2 {
                let last = Vec::from_iter(sets.iter().map(|set| (set.0[depth + 1], set.1)));
                tree.endings.extend(last.chunks(LAST_ROWS).map(|last| Ending::new(row, last)));
                continue;
            }
            let mut later_rows =
                Vec::from_iter(sets.iter().flat_map(|set| &set.0[depth + 1..]).copied());
            later_rows.sort_unstable();
            later_rows.dedup();
            tree.branches.push(Branch { row, later_rows, next: Tree::new(sets, depth + 1) });
        }
        tree
    }
}

/// Hands every query to `visit`, a batch at a time. `batch` is only the memory for them.
pub(super) fn for_each_batch<S: Simd, E: From<Stopped>>(
    simd: S,
    request: Request,
    batch: &mut Batch,
    meter: &Meter,
    visit: &mut dyn FnMut(&Batch) -> Result<(), E>,
) -> Result<(), E> {
    batch.clear();
    let mut maker = Maker {
        simd,
        request,
        meter,
        visit,
        batch,
        prefix: Vec::new(),
        unchanged: 0,
        short_prefixes: 0,
        teams: Teams::new(request.class, request.columns),
        groups: 0,
        squares: Vec::new(),
    };
    maker.make_all()?;
    visit(batch)
}

struct Maker<'a, S, E> {
    simd: S,
    request: Request<'a>,
    meter: &'a Meter,
    visit: &'a mut dyn FnMut(&Batch) -> Result<(), E>,
    batch: &'a mut Batch,
    prefix: Vec<[u32; 3]>,
    unchanged: usize,
    short_prefixes: usize,
    teams: Teams,
    groups: usize,
    squares: Vec<u32>,
}

impl<S: Simd, E: From<Stopped>> Maker<'_, S, E> {
    fn make_all(&mut self) -> Result<(), E> {
        let Request { class, rows, room, .. } = self.request;
        let row_set = |(nth, &set): (usize, &HalfSet)| {
            let taken = class.rows.taken(set).next().expect("odd rows have no seam");
            (class.to_fill(taken).collect(), (nth * room) as u32)
        };
        let mut sets: Vec<RowSet> = rows.iter().enumerate().map(row_set).collect();
        sets.sort_unstable();
        match sets[0].0.len() {
            0 => self.teams.add_empty(),
            1 => sets.iter().for_each(|set| self.teams.add_lone(set.0[0], set.1)),
            queens => self.extend_prefix(&Tree::new(&sets, 0), queens, Placement::default())?,
        }
        self.end_group(Mark::default(), false)
    }

    /// Every queen but the last four is in the prefix.
    fn extend_prefix(&mut self, tree: &Tree, left: usize, placed: Placement) -> Result<(), E> {
        self.meter.check()?;
        if left <= SHARED + 1 {
            self.add_last(tree, placed, None)?;
            return self.end_group(Mark::default(), false);
        }
        for branch in &tree.branches {
            for column in bits::members(branch.row.free(placed)) {
                if self.prefix.len() + 1 == THINNED_AT && !self.keeps_short_prefix() {
                    continue;
                }
                let placed = self.push(branch, column, placed);
                self.extend_prefix(&branch.next, left - 1, placed)?;
                self.pop();
            }
        }
        Ok(())
    }

    fn keeps_short_prefix(&mut self) -> bool {
        self.short_prefixes += 1;
        (self.request.keeps)(self.short_prefixes)
    }

    /// Adds the last queens. The queries with the next one on the same square become a group if
    /// there are enough of them, and otherwise stay with the others.
    fn add_last(&mut self, tree: &Tree, placed: Placement, shared: Option<u32>) -> Result<(), E> {
        self.simd.enable(
            #[inline(always)]
            || {
                for ending in &tree.endings {
                    self.teams.add(ending, placed, shared);
                }
            },
        );
        for branch @ Branch { row, next, .. } in &tree.branches {
            for column in bits::members(row.free(placed)) {
                let (mark, groups) = (self.teams.mark(), self.groups);
                let used_before = take(&mut self.teams.used);
                let placed = self.push(branch, column, placed);
                self.add_last(next, placed, Some(share(shared, row.square(column).number())))?;
                let queries = self.teams.queries - mark.queries;
                // Once a deeper group has had the index sieved, the rest may as well gain by it.
                if queries >= self.request.own_group || self.groups > groups {
                    self.end_group(mark, true)?;
                } else if queries > 0 {
                    self.teams.used[usize::from(row.position)] |= 1 << column;
                }
                self.teams.used = from_fn(|row| self.teams.used[row] | used_before[row]);
                self.pop();
            }
        }
        Ok(())
    }

    fn push(&mut self, branch: &Branch, column: usize, placed: Placement) -> Placement {
        let placed = branch.row.place(placed, column);
        let diagonals =
            branch.later_rows.iter().fold(0, |all, row| all | row.diagonals(row.free(placed)));
        self.prefix.push(PrefixQueen::new(branch.row.square(column), diagonals).0);
        placed
    }

    fn pop(&mut self) {
        self.prefix.pop();
        self.unchanged = self.unchanged.min(self.prefix.len());
    }

    /// Moves the teams after `mark` to the batch.
    fn end_group(&mut self, mark: Mark, is_deep: bool) -> Result<(), E> {
        let (used, queries) = (take(&mut self.teams.used), self.teams.queries - mark.queries);
        if queries == 0 {
            return Ok(());
        }
        if self.batch.bytes() > self.request.batch_bytes {
            (self.visit)(self.batch)?;
            self.batch.clear();
            self.unchanged = 0;
        }
        self.squares.clear();
        for row in &self.request.class.in_order {
            let columns = bits::members(used[usize::from(row.position)]);
            self.squares.extend(columns.map(|column| row.square(column).0));
        }
        self.batch.push(&Group {
            prefix: &self.prefix,
            unchanged: self.unchanged,
            squares: &self.squares,
            teams: self.teams.after(mark),
            queries,
            is_deep,
        });
        self.teams.drop_after(mark);
        self.unchanged = self.prefix.len();
        self.groups += 1;
        Ok(())
    }
}
