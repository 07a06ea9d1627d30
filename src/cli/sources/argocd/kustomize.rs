//! What a source's `kustomize` options change in its kustomization.

use std::path::PathBuf;

use serde_json::{Map, Value as Json, json};

use super::source::AppSource;
use super::variables;
use crate::cli::codes::INVALID_APPLICATION;
use crate::cli::sources::kustomize::{self, Request};
use crate::cli::sources::{Source, json};

const NO_HELM: &str =
    "Argo CD builds no chart in a kustomization; add --enable-helm to `kustomize.buildOptions` in argocd-cm";

pub fn request(source: &AppSource, folder: PathBuf, has_plugin: bool) -> Result<Request, Box<Source>> {
    let (options, field) = (&source.options["kustomize"], source.field.join("kustomize"));
    let view = source.installation.view;
    let key = match json::text(&options["version"]) {
        "" => "kustomize.buildOptions".to_owned(),
        version => format!("kustomize.buildOptions.{version}"),
    };
    // A plugin runs kustomize with flags of its own.
    let flags = if has_plugin { None } else { source.installation.setting(&key) };
    let mut request = Request {
        loads_outside: flags.is_none_or(|flags| flags.contains("LoadRestrictionsNone")),
        charts: view.setup.charts.clone(),
        refuses_charts: flags.is_some_and(|flags| !flags.contains("--enable-helm")).then_some(NO_HELM),
        // With no options, a failure is the kustomization's own.
        place: (!json::is_unset(options)).then(|| source.place(&["kustomize"])),
        ..Request::default()
    };
    for key in ["namePrefix", "nameSuffix", "namespace"] {
        if !json::is_unset(&options[key]) {
            request.fields.insert(key.to_owned(), options[key].clone());
        }
    }
    let expanded = |map: &Json| -> Map<String, Json> {
        json::entries(map)
            .map(|(key, value)| (key.clone(), variables::expand(json::text(value), source).into()))
            .collect()
    };
    let labels = expanded(&options["commonLabels"]);
    let annotations = if options["commonAnnotationsEnvsubst"] == true {
        expanded(&options["commonAnnotations"]).into()
    } else {
        options["commonAnnotations"].clone()
    };
    let is_wanted =
        |entry: &&str| options["ignoreMissingComponents"] != true || view.tree.resolve(&folder, entry).is_ok();
    let images = json::texts(&options["images"]).map(|image| image_entry(&variables::expand(image, source)));
    let labels = if options["labelWithoutSelector"] == true && !labels.is_empty() {
        ("labels", json!([{"pairs": labels, "includeTemplates": options["labelIncludeTemplates"] == true}]))
    } else {
        ("commonLabels", labels.into())
    };
    for (key, value) in [
        labels,
        ("commonAnnotations", annotations),
        ("images", images.collect()),
        ("replicas", json::items(&options["replicas"]).iter().map(replicas_entry).collect()),
        ("components", json::texts(&options["components"]).filter(is_wanted).collect()),
    ] {
        if json::entries(&value).count() + json::items(&value).len() > 0 {
            request.appended.insert(key.to_owned(), value);
        }
    }
    for (index, patch) in json::items(&options["patches"]).iter().enumerate() {
        request
            .patches
            .push((patch.clone(), source.application.place(&field.join("patches").join(index).join("patch"))));
    }

    let own = kustomize::file_in(&folder).and_then(|file| view.tree.read(&view.tree.resolve(&folder, file).ok()?).ok());
    let own = own.map(|file| json::first_document(&file.stream)).unwrap_or_default();
    for (key, force) in [("commonLabels", "forceCommonLabels"), ("commonAnnotations", "forceCommonAnnotations")] {
        let mut added = request.appended.get(key).into_iter().flat_map(json::entries);
        if let Some((name, _)) = added.find(|(name, _)| options[force] != true && !own[key][name].is_null()) {
            let message = format!("the kustomization has {name:?} in its {key} already; remove one, or set `{force}`");
            return Err(source.refuse(INVALID_APPLICATION, &field.join(key).join(name), message));
        }
    }
    Ok(Request { folder, ..request })
}

/// Reads `[NAME=]IMAGE[:TAG][@DIGEST]`, as `kustomize edit set image` does. It replaces the entry of that name, but
/// for the parts that it gives as `*`.
fn image_entry(text: &str) -> Json {
    let (name, image) = text.split_once('=').map_or((None, text), |(name, image)| (Some(name), image));
    let (image, digest) = image.split_once('@').unwrap_or((image, ""));
    // A colon before a slash starts a port.
    let (image, tag) = image.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((image, ""));
    let mut entry = json!({"name": name.unwrap_or(image)});
    for (key, value) in [("newName", if name.is_some() { image } else { "" }), ("newTag", tag), ("digest", digest)] {
        if value != "*" {
            entry[key] = value.into();
        }
    }
    entry
}

fn replicas_entry(entry: &Json) -> Json {
    let count = entry["count"].as_str().and_then(|text| text.parse::<i64>().ok());
    json!({"name": entry["name"], "count": count.map_or(entry["count"].clone(), Json::from)})
}
