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
    KUSTOMIZE_FAILED = "kustomize-failed" {
        severity: "error",
        summary: "kustomize is not installed, or could not build a kustomization.",
        fix: "Install `kustomize` or `kubectl`, or fix what kustomize says.",
    }
    UNBUILT_KUSTOMIZATION = "unbuilt-kustomization" {
        severity: "warning; error with `--stdout`",
        summary: "A kustomization needs a remote base, a plugin or Helm, none of which preadmit runs.",
        fix: "Build it yourself, and pipe the output to `preadmit check -`.",
    }
    FILE_CHANGED = "file-changed" {
        severity: "error",
        summary: "A file changed while preadmit ran, or two packages would write it differently.",
        fix: "Run again, or give each package its own copy.",
    }
    PASSED_OVER = "passed-over" {
        severity: "info",
        summary: "A Helm chart, a link to a folder, an inner `preadmit.yaml`, or a document that lacks `apiVersion` or `kind` was not read.",
        fix: "Pipe in the chart's output, name the folder as a path, or add the key.",
    }
}
