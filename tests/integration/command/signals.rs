//! SIGINT and SIGTERM leave all files changed or none, no temporary file, and no child.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{SERVICE, TENANT, folder};
use crate::support::workspace::Workspace;

const SIGNALS: [Signal; 2] = [Signal::INT, Signal::TERM];

/// Sends the command `signal` as soon as `is_ready`. Gives nothing if it ends before that.
fn interrupt(mut child: Child, signal: Signal, is_ready: impl Fn() -> bool) -> Option<std::process::ExitStatus> {
    while !is_ready() {
        if child.try_wait().unwrap().is_some() {
            return None;
        }
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    Some(child.wait().unwrap())
}

fn names_in(workspace: &Workspace, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(workspace.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Whether the signal came while new texts lay beside the files.
fn interrupt_a_write(signal: Signal) -> bool {
    const COUNT: usize = 300;
    let workspace = folder(&[("app/tenant.yaml", TENANT)]);
    for number in 0..COUNT {
        workspace.write(&format!("app/{number}.yaml"), &SERVICE.replace("web", &format!("web-{number}")));
    }
    let child = workspace.command("preadmit").arg("render").stderr(Stdio::null()).spawn().unwrap();
    let status = interrupt(child, signal, || names_in(&workspace, "app").len() > COUNT + 1);

    assert_eq!(names_in(&workspace, "app").len(), COUNT + 1);
    let changed = (0..COUNT).filter(|number| workspace.read(&format!("app/{number}.yaml")).contains("team: oil"));
    assert!([0, COUNT].contains(&changed.count()));
    status.is_some()
}

#[test]
fn a_signal_during_a_write_changes_all_files_or_none() {
    for signal in SIGNALS {
        // On a busy machine the write may be over before the test sees it.
        assert!((0..10).any(|_| interrupt_a_write(signal)));
    }
}

#[test]
fn a_signal_during_a_build_stops_it_and_removes_its_folders() {
    for signal in SIGNALS {
        let workspace = folder(&[("app/kustomization.yaml", "resources: [web.yaml]\n"), ("app/web.yaml", SERVICE)]);
        let root = workspace.path("").display().to_string();
        // This build never ends. It holds a pipe open, so whoever reads the pipe learns when it has been stopped.
        workspace.write("bin/kustomize", &format!("#!/bin/sh\nexec 3> {root}alive\ntouch {root}started\nsleep 600\n"));
        workspace.sh("chmod +x bin/kustomize; mkdir tmp; mkfifo alive");
        let mut reader = workspace.command("cat").arg("alive").spawn().unwrap();
        let script = r#"PATH="$PWD/bin:$PATH" TMPDIR="$PWD/tmp" exec preadmit check app"#;
        let child = workspace.command("bash").args(["-c", script]).spawn().unwrap();

        let status = interrupt(child, signal, || workspace.path("started").exists());
        assert_eq!(status.and_then(|status| status.signal()), Some(signal.as_raw()));
        assert_eq!(names_in(&workspace, "tmp"), [""; 0]);
        reader.wait().unwrap();
    }
}
