//! A real kube-apiserver and etcd on loopback, and kube-controller-manager for those who ask.

use std::fs::File;
use std::net::TcpListener;
use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::workspace::Workspace;

/// The flags that turn MutatingAdmissionPolicies on.
pub const MUTATING_POLICIES: &str =
    "--feature-gates MutatingAdmissionPolicy=true --runtime-config admissionregistration.k8s.io/v1beta1=true";

/// The flags that serve every version of every built-in kind.
pub const EVERY_VERSION: &str = "--runtime-config api/all=true --feature-gates AllAlpha=true,AllBeta=true";

/// All stop when this is dropped.
pub struct ApiServer(Vec<Child>);

impl ApiServer {
    /// Starts one that takes a resource before its Namespace, ServiceAccount or class exists.
    pub fn start(workspace: &Workspace) -> Self {
        let plugins = "NamespaceLifecycle,PodSecurity,ServiceAccount,Priority,RuntimeClass";
        Self::start_with(workspace, &format!("--disable-admission-plugins {plugins} {MUTATING_POLICIES}"))
    }

    /// Starts one with more `flags`, and points the workspace's kubectl at it.
    pub fn start_with(workspace: &Workspace, flags: &str) -> Self {
        let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [etcd, peer, api] = listeners.each_ref().map(|listener| listener.local_addr().unwrap().port());
        workspace.sh(&format!(
            "openssl genrsa -out accounts.key 2048
            token=$(openssl rand -hex 16)
            echo $token,admin,admin,system:masters > tokens.csv
            kubectl config set-cluster test --server https://127.0.0.1:{api}
            kubectl config set clusters.test.certificate-authority $PWD/certificates/apiserver.crt
            kubectl config set-credentials admin --token $token
            kubectl config set-context test --cluster test --user admin
            kubectl config use-context test"
        ));
        let commands = [
            format!(
                "etcd --data-dir etcd --listen-peer-urls http://127.0.0.1:{peer}
                --initial-advertise-peer-urls http://127.0.0.1:{peer} --initial-cluster default=http://127.0.0.1:{peer}
                --listen-client-urls http://127.0.0.1:{etcd} --advertise-client-urls http://127.0.0.1:{etcd}"
            ),
            format!(
                "kube-apiserver --etcd-servers http://127.0.0.1:{etcd} --cert-dir certificates
                --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port {api}
                --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/16
                --token-auth-file tokens.csv --authorization-mode RBAC --service-account-issuer test
                --service-account-key-file accounts.key --service-account-signing-key-file accounts.key {flags}"
            ),
        ];
        let mut server = Self(Vec::new());
        // The ports were held until now, so that a test beside this one would not be given the same.
        drop(listeners);
        for command in commands {
            server.spawn(workspace, &command);
        }
        let is_ready = || {
            let is_running = server.0.iter_mut().all(|child| child.try_wait().unwrap().is_none());
            assert!(is_running, "the API server has stopped:\n{}", workspace.read("server.log"));
            workspace.try_sh("kubectl get --raw /readyz --request-timeout 10s").exit == Some(0)
        };
        assert!(eventually(is_ready), "the API server is not ready:\n{}", workspace.read("server.log"));
        server
    }

    /// A config with which curl posts each object to its path, with more `options`. Unlike kubectl, curl keeps its
    /// connections, has no limit on its rate, and sends what it is given.
    pub fn curl_config(workspace: &Workspace, posts: impl Iterator<Item = (String, Value)>, options: &str) -> String {
        let setting = |path| workspace.sh(&format!("kubectl config view --raw -o 'jsonpath={{{path}}}'"));
        let (server, token) = (setting(".clusters[0].cluster.server"), setting(".users[0].user.token"));
        let request = |(path, object): (String, Value)| {
            format!(
                "url = \"{server}{path}\"\ncacert = {:?}\noauth2-bearer = {token}\nnoproxy = *\n{options}json = {:?}\n",
                workspace.path("certificates/apiserver.crt"),
                object.to_string(),
            )
        };
        posts.map(request).collect::<Vec<_>>().join("next\n")
    }

    /// Starts the controllers that make pods, claims and service accounts, and that count what quotas have used.
    /// Each acts as its own service account, as in a real cluster.
    pub fn start_controllers(&mut self, workspace: &Workspace) {
        let controllers = "serviceaccount,resourcequota,deployment,replicaset,replicationcontroller,statefulset,\
                           daemonset,job,cronjob,ephemeral-volume";
        let kubeconfig = workspace.sh("echo $KUBECONFIG");
        let command = format!(
            "kube-controller-manager --kubeconfig {kubeconfig} --controllers {controllers} --secure-port 0
            --leader-elect=false --use-service-account-credentials --service-account-private-key-file accounts.key
            --kube-api-qps 500 --kube-api-burst 500"
        );
        self.spawn(workspace, &command);
    }

    fn spawn(&mut self, workspace: &Workspace, command: &str) {
        let log = File::options().create(true).append(true).open(workspace.path("server.log")).unwrap();
        let mut words = command.split_whitespace();
        let program = words.next().unwrap();
        let child = workspace.command(program).args(words).stderr(log).spawn();
        self.0.push(child.unwrap_or_else(|error| panic!("cannot start {program}: {error}")));
    }
}

/// Whether `is_done` comes true in time. A server takes a moment to start, and to act on what it has stored.
#[must_use]
pub fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(180);
    while Instant::now() < deadline {
        if is_done() {
            return true;
        }
        sleep(Duration::from_millis(250));
    }
    false
}

impl Drop for ApiServer {
    fn drop(&mut self) {
        for child in self.0.iter_mut().rev() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
