//! The codes that the command adds to the functions'.

use crate::codes::codes;

codes! {
    NO_RESOURCES = "no-resources" {
        severity: "error",
        summary: "A path holds no resource, so there is nothing to vouch for.",
        fix: "Check the path, and `.gitignore` and `.krmignore`.",
    }
    KUSTOMIZATION_IN_PLACE = "kustomization-in-place" {
        severity: "error",
        summary: "A kustomization's files are only parts, so they are not edited in place.",
        fix: "Use `render --stdout`, list preadmit under its `transformers:`, or pass `--as-files`.",
    }
    LOCAL_CONFIG_IN_FOLDER = "local-config-in-folder" {
        severity: "error; warning for a binding",
        summary: "A plain folder that is rendered in place holds a stub or a projected binding, which would be applied.",
        fix: "Move it to `context`, or apply what `render --stdout` prints.",
    }
    KUSTOMIZE_FAILED = "kustomize-failed" {
        severity: "error; warning if no deployer reaches it",
        summary: "A kustomization cannot be built, or kustomize is not installed.",
        fix: "Fix the entry or file that the message names, or install `kustomize` or `kubectl`.",
    }
    UNBUILT_KUSTOMIZATION = "unbuilt-kustomization" {
        severity: "warning; error with `--stdout`",
        summary: "A kustomization's remote base or plugin was left out.",
        fix: "Keep a copy in the repository, or pipe your own build to `preadmit check -`.",
    }
    HELM_FAILED = "helm-failed" {
        severity: "error",
        summary: "A chart cannot be read, Helm refuses it or its values, or Helm is not installed.",
        fix: "Fix the value or template that the message names, or install `helm`.",
    }
    UNREAD_CHART = "unread-chart" {
        severity: "warning; error with `--stdout`",
        summary: "A chart or some of its values are not at hand, or it does not render without them.",
        fix: "Pull it into a folder that `charts` names.",
    }
    UNREAD_SOURCE = "unread-source" {
        severity: "warning; error with `--stdout`",
        summary: "A deployer's source is another repository or branch, is not git, or needs Jsonnet or a generator that is not run.",
        fix: "Check it out, and name it in `repositories`.",
    }
    MISSING_PATH = "missing-path" {
        severity: "error",
        summary: "A deployer's path or values file is not in this repository.",
        fix: "Correct the path.",
    }
    UNDEFINED_VARIABLE = "undefined-variable" {
        severity: "error; warning before Flux 2.9",
        summary: "No source of a Flux Kustomization can hold a variable that its resources use.",
        fix: "Set it in `postBuild`, give it a default, or write `$${NAME}`.",
    }
    INVALID_SUBSTITUTION = "invalid-substitution" {
        severity: "error",
        summary: "Flux cannot parse a `${...}`, or the resource once that is substituted.",
        fix: "Write `$${`, or exempt the resource from substitution.",
    }
    NOT_DECRYPTED = "not-decrypted" {
        severity: "error",
        summary: "Flux would apply a Secret that SOPS encrypted without decrypting it.",
        fix: "Give its Kustomization `decryption`.",
    }
    DEPENDENCY_CYCLE = "dependency-cycle" {
        severity: "error",
        summary: "Flux deployers wait for each other.",
        fix: "Remove an entry of `dependsOn`.",
    }
    INVALID_APPLICATION = "invalid-application" {
        severity: "error",
        summary: "Argo CD refuses an Application or an ApplicationSet, or a set is past a limit.",
        fix: "Correct the field that the message names.",
    }
    FORBIDDEN_BY_PROJECT = "forbidden-by-project" {
        severity: "error",
        summary: "An AppProject does not allow an Application's source or destination, or a resource's kind or namespace.",
        fix: "Change that, or allow it in the project.",
    }
    APPLIED_STUB = "applied-stub" {
        severity: "error",
        summary: "Argo CD would apply a stub in a directory or a chart over the real resource.",
        fix: "Move it to `context`, or list it in a kustomization.",
    }
    CONFLICTING_DEFINITIONS = "conflicting-definitions" {
        severity: "error; warning within a plain folder or an Application",
        summary: "One object is defined in two different ways.",
        fix: "Keep one definition.",
    }
    TOO_MANY_PACKAGES = "too-many-packages" {
        severity: "error",
        summary: "Deployers declare over 50,000 packages, or are nested over 25 deep.",
        fix: "Look for one that makes new ones without end.",
    }
    UNLISTED_MANIFEST = "unlisted-manifest" {
        severity: "warning",
        summary: "A manifest lies among a kustomization's files, and no package includes it.",
        fix: "List it, delete it, or name it in `.krmignore`.",
    }
    UNREADABLE_BASE = "unreadable-base" {
        severity: "error",
        summary: "git does not have the revision that `--base` names, its merge base with HEAD, or a file of that.",
        fix: "Fetch it, as the message says.",
    }
    PRUNED_DATA = "pruned-data" {
        severity: "warning",
        summary: "A change makes a deployer delete a Namespace, a claim, a volume, a CRD or a cloud resource.",
        fix: "To keep it, first merge the mark that the message names.",
    }
    NO_EFFECT = "no-effect" {
        severity: "warning",
        summary: "A changed key of a manifest, a patch or Helm values changes nothing that is deployed.",
        fix: "Correct its spelling or the patch's target, or change what overrides it.",
    }
    UNPROVED_RENAME = "unproved-rename" {
        severity: "error; warning if a renamed release's chart is not at hand",
        summary: "A rename would change more than a name and its references, leave a reference behind, or break a build.",
        fix: "Change by hand what the message names, or choose another name.",
    }
    UNUSED_ACCEPT_RULE = "unused-accept-rule" {
        severity: "info",
        summary: "An `accept` rule matches no finding.",
        fix: "Correct it, or remove it.",
    }
    FILE_CHANGED = "file-changed" {
        severity: "error",
        summary: "A file changed while preadmit ran, or two packages would write it differently.",
        fix: "Run again, or give each package its own copy.",
    }
    PASSED_OVER = "passed-over" {
        severity: "info",
        summary: "A link to a folder, a folder of test data, an inner `preadmit.yaml`, a Git LFS pointer, a file that does not parse, or a document that lacks its type was not read.",
        fix: "Do as the message says, or name it in `.krmignore`.",
    }
}
