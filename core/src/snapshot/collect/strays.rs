//! Files in a folder or an archive that gave nothing. A bundle has dozens, and one line is enough for them all.

use crate::snapshot::problem::{Problem, ProblemKind};

const NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Strays {
    first: Vec<Problem>,
    count: usize,
}

impl Strays {
    pub fn add(&mut self, problem: Problem) {
        self.count += 1;
        if self.first.len() < NAMED {
            self.first.push(problem);
        }
    }

    /// The line for files that were read and held no objects. The only file that there is keeps its own message.
    pub fn without_objects(mut self, has_objects: bool) -> Option<Problem> {
        let files = match self.count {
            0 => return None,
            1 if !has_objects => return self.first.pop(),
            1 => "1 file that has".to_owned(),
            count => format!("{count} files that have"),
        };
        let message = format!("Passed over {files} no Kubernetes objects: {}.", self.names());
        Some(Problem::of(ProblemKind::PassedOver).saying(message))
    }

    /// The line for files that start like objects, but were not read because of their names.
    pub fn not_read(self) -> Option<Problem> {
        let message = format!(
            "Not read, but may hold objects: {}. In a folder or an archive, only files that end in .yaml, .yml or .json \
             and are not hidden are read. Give any other by itself.",
            self.names()
        );
        (self.count > 0).then(|| Problem::of(ProblemKind::NotRead).saying(message))
    }

    fn names(&self) -> String {
        let names = self.first.iter().map(|problem| problem.source.as_str()).collect::<Vec<_>>().join(", ");
        match self.count - self.first.len() {
            0 => names,
            more => format!("{names} and {more} more"),
        }
    }
}
