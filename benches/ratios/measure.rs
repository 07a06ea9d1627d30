//! Timing whole processes, side by side.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// The argument with which the benchmark runs itself to measure one command.
pub const MEASURE: &str = "--measure";
const ROUNDS: usize = 7;
/// A quick job is repeated for this long in each round.
const TURN: Duration = Duration::from_millis(250);
/// A slow job sits out the rounds after it has had this long.
const MOST_SECONDS: f64 = 15.0;

pub struct Job {
    pub command: Vec<String>,
    pub exit: i32,
    pub proof: Proof,
}

/// Text that shows that the work was done, and how often the output must hold it.
#[derive(Clone, Copy, PartialEq)]
pub struct Proof {
    text: &'static str,
    count: usize,
}

pub const fn proof(text: &'static str, count: usize) -> Proof {
    Proof { text, count }
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub processor_seconds: f64,
    pub peak_bytes: f64,
}

/// Runs the jobs in turn, for several rounds, and gives each one's mean. The fastest run would favour
/// short jobs, which can fit between bursts of other load.
pub fn side_by_side(jobs: &[(&Job, &Path)]) -> Vec<Cost> {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut samples: Vec<Vec<Cost>> = vec![Vec::new(); jobs.len()];
    for round in 0..ROUNDS {
        for ((job, input), samples) in jobs.iter().zip(&mut samples) {
            let start = Instant::now();
            while start.elapsed() < TURN && samples.iter().map(|cost| cost.seconds).sum::<f64>() < MOST_SECONDS {
                samples.push(job.run(input, output.path()));
            }
            if round == 0 {
                let Proof { text, count } = job.proof;
                let found = fs::read_to_string(output.path()).unwrap().matches(text).count();
                assert_eq!(found, count, "{:?} did not do its work: {text}", job.command);
            }
        }
    }
    let mean = |samples: &[Cost], part: fn(&Cost) -> f64| samples.iter().map(part).sum::<f64>() / samples.len() as f64;
    let means = samples.iter().map(|samples| Cost {
        seconds: mean(samples, |cost| cost.seconds),
        processor_seconds: mean(samples, |cost| cost.processor_seconds),
        peak_bytes: mean(samples, |cost| cost.peak_bytes),
    });
    means.collect()
}

impl Job {
    fn run(&self, input: &Path, output: &Path) -> Cost {
        // A child's peak memory starts at its parent's, so a fresh, small process starts it.
        let mut starter = Command::new(std::env::current_exe().unwrap());
        let report = starter.arg(MEASURE).args([input, output]).args(&self.command).output().unwrap();
        assert_eq!(
            report.status.code(),
            Some(self.exit),
            "{:?}: {}",
            self.command,
            String::from_utf8_lossy(&report.stderr)
        );
        let [seconds, processor_seconds, peak_bytes] = serde_json::from_slice(&report.stdout).unwrap();
        Cost { seconds, processor_seconds, peak_bytes }
    }
}

/// Runs `INPUT OUTPUT PROGRAM ARGUMENT...`, prints its cost, and exits as it did.
pub fn measure(arguments: &[String]) -> ! {
    let [input, output, program, arguments @ ..] = arguments else { panic!("too few arguments") };
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(File::open(input).unwrap())
        .stdout(File::create(output).unwrap())
        .stderr(Stdio::null());
    // Cargo's library folders would be searched at each start.
    command.env_remove("LD_LIBRARY_PATH").env_remove("RUST_LOG");
    let start = Instant::now();
    let used = command.spawn().and_then(Wait4::wait4).unwrap_or_else(|error| panic!("{program}: {error}"));
    let processor = used.rusage.utime + used.rusage.stime;
    println!("[{}, {}, {}]", start.elapsed().as_secs_f64(), processor.as_secs_f64(), used.rusage.maxrss);
    std::process::exit(used.status.code().unwrap_or(-1))
}
