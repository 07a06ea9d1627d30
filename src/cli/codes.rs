//! The codes that the command adds to the functions'.

use crate::codes::codes;

codes! {
    NO_RESOURCES = "no-resources" {
        severity: "error",
        summary: "A path contains no resource.",
        fix: "Check the path, `.gitignore` and `.krmignore`.",
    }
    KUSTOMIZATION_IN_PLACE = "kustomization-in-place" {
        severity: "info; error if there is nothing else to render",
        summary: "A kustomization cannot be rendered in place.",
        fix: "Use `render --stdout`, list preadmit under its `transformers:`, or pass `--as-files`.",
    }
    LOCAL_CONFIG_IN_FOLDER = "local-config-in-folder" {
        severity: "error; warning for a binding",
        summary: "A plain folder contains a stub or a projected binding, which would be applied.",
        fix: "Move it to `context`, or apply what `render --stdout` prints.",
    }
    KUSTOMIZE_FAILED = "kustomize-failed" {
        severity: "error; warning if no deployer reaches it",
        summary: "A kustomization does not build, or kustomize is not installed.",
        fix: "Fix what the message names, or install `kustomize` or `kubectl`.",
    }
    MISREAD_KUSTOMIZATION = "misread-kustomization" {
        severity: "warning",
        summary: "Flux ignores a field of a kustomization, or changes an unquoted value in it.",
        fix: "Correct the field's spelling or indentation, or quote the value.",
    }
    UNBUILT_KUSTOMIZATION = "unbuilt-kustomization" {
        severity: "warning; error with `--stdout`",
        summary: "A kustomization's remote base or plugin was skipped.",
        fix: "Keep a copy in the repository, or pipe your own build to `preadmit check -`.",
    }
    HELM_FAILED = "helm-failed" {
        severity: "error",
        summary: "Helm rejects a chart or its values, or is not installed.",
        fix: "Fix what the message names, or install `helm`.",
    }
    UNREAD_CHART = "unread-chart" {
        severity: "warning; error with `--stdout`",
        summary: "A chart or some of its values are not available offline.",
        fix: "Pull it into a folder listed in `charts`.",
    }
    INVALID_CHART_VALUE = "invalid-chart-value" {
        severity: "warning",
        summary: "A request or limit in the values of a chart that is not at hand is not a valid quantity.",
        fix: "Write it like `500m` or `512Mi`.",
    }
    UNREAD_SOURCE = "unread-source" {
        severity: "warning; error with `--stdout`",
        summary: "A deployer's source is not in this checkout, or needs Jsonnet or an unsupported generator.",
        fix: "Check it out, and list it in `repositories`.",
    }
    MISSING_PATH = "missing-path" {
        severity: "error",
        summary: "A deployer's path or values file is not in this repository.",
        fix: "Correct the path.",
    }
    UNDEFINED_VARIABLE = "undefined-variable" {
        severity: "error; warning before Flux 2.9",
        summary: "A Flux Kustomization's resources use a variable that nothing defines.",
        fix: "Set it in `postBuild`, give it a default, or write `$${NAME}`.",
    }
    INVALID_SUBSTITUTION = "invalid-substitution" {
        severity: "error",
        summary: "Flux cannot parse a `${...}`, or the resource after substitution.",
        fix: "Write `$${`, or exempt the resource from substitution.",
    }
    NOT_DECRYPTED = "not-decrypted" {
        severity: "error",
        summary: "Flux would apply a SOPS-encrypted Secret without decrypting it.",
        fix: "Set `decryption` in its Kustomization.",
    }
    DEPENDENCY_CYCLE = "dependency-cycle" {
        severity: "error",
        summary: "Flux deployers wait for each other.",
        fix: "Remove an entry of `dependsOn`.",
    }
    INVALID_APPLICATION = "invalid-application" {
        severity: "error",
        summary: "Argo CD would reject an Application or ApplicationSet, or a set exceeds a limit.",
        fix: "Correct the field in the message.",
    }
    FORBIDDEN_BY_PROJECT = "forbidden-by-project" {
        severity: "error; warning if a global project may allow it",
        summary: "An AppProject does not allow an Application's source or destination, or a resource's kind or namespace.",
        fix: "Change that, or allow it in the project.",
    }
    APPLIED_STUB = "applied-stub" {
        severity: "error",
        summary: "Argo CD would overwrite the real resource with a stub.",
        fix: "Move it to `context`, or list it in a kustomization.",
    }
    CONFLICTING_DEFINITIONS = "conflicting-definitions" {
        severity: "error; warning within a plain folder or an Application",
        summary: "One object has two different definitions.",
        fix: "Keep one.",
    }
    TOO_MANY_PACKAGES = "too-many-packages" {
        severity: "error",
        summary: "Deployers declare over 50,000 packages, or are nested over 25 deep.",
        fix: "Look for a deployer that declares new ones without end.",
    }
    UNLISTED_MANIFEST = "unlisted-manifest" {
        severity: "warning",
        summary: "A manifest or a subfolder is in a kustomization's folder, but nothing lists it.",
        fix: "List it, delete it, or add it to `.krmignore`.",
    }
    UNREADABLE_BASE = "unreadable-base" {
        severity: "error",
        summary: "git lacks the `--base` revision, its merge base with HEAD, or one of its files.",
        fix: "Fetch it, as the message says.",
    }
    PRUNED_DATA = "pruned-data" {
        severity: "warning; info if a renamed deployer holds no data",
        summary: "A change or a rename makes a deployer delete data, such as a Namespace, a claim or a cloud resource.",
        fix: "To keep it, first merge the change that the message describes.",
    }
    NO_EFFECT = "no-effect" {
        severity: "warning",
        summary: "A changed key in a manifest, a patch or Helm values does not change what is deployed.",
        fix: "Correct its spelling or the patch's target, or change what overrides it.",
    }
    UNPROVED_RENAME = "unproved-rename" {
        severity: "error; warning if a renamed release's chart is not available offline",
        summary: "A rename would change more than a name and its references, miss a reference, or break a build.",
        fix: "Make the change by hand, or choose another name.",
    }
    UNUSED_ACCEPT_RULE = "unused-accept-rule" {
        severity: "info",
        summary: "An `accept` rule matches no warning.",
        fix: "Correct it, or remove it.",
    }
    FILE_CHANGED = "file-changed" {
        severity: "error",
        summary: "A file changed while preadmit ran, or two packages would write it differently.",
        fix: "Run again, or give each package its own copy.",
    }
    PASSED_OVER = "passed-over" {
        severity: "info; error if there is nothing else to render",
        summary: "preadmit skipped a chart in a render, a linked folder, test data, a nested `preadmit.yaml`, a Git LFS pointer, an unparsable file or an untyped document.",
        fix: "Follow the message, or add it to `.krmignore`.",
    }
}
