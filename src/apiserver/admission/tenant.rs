//! The classes and registries that a Capsule Tenant allows. Capsule's webhook refuses the others.

use super::review::Review;
use crate::apiserver::codes::FORBIDDEN_BY_TENANT;
use crate::apiserver::{ClassKind, ClassName, Namespace};
use crate::capsule::AllowedList;
use crate::resource::{Cursor, Problem};

pub struct TenantRules<'a> {
    name: &'a str,
    classes: Vec<(ClassKind, AllowedList<'a>)>,
    registries: Option<AllowedList<'a>>,
}

impl<'a> TenantRules<'a> {
    pub fn read(name: &'a str, tenant: &Cursor<'a>) -> Result<Self, Problem> {
        let mut classes = Vec::new();
        for kind in [ClassKind::Priority, ClassKind::Storage, ClassKind::Ingress] {
            classes.extend(AllowedList::read(&kind.rules_in(tenant))?.map(|allowed| (kind, allowed)));
        }
        Ok(Self { name, classes, registries: AllowedList::read(&tenant.at(["spec", "containerRegistries"]))? })
    }

    pub fn check(&self, review: &Review<'a, '_>, namespace: &Namespace<'a>) {
        for (kind, allowed) in &self.classes {
            if ClassKind::named_by(review.request).contains(kind) {
                review.ok(self.check_class(review, *kind, allowed, namespace));
            }
        }
        if let Some(allowed) = self.registries.as_ref().filter(|_| review.request.is("", "Pod")) {
            review.ok(self.check_images(review, allowed));
        }
    }

    fn check_class(
        &self,
        review: &Review<'a, '_>,
        kind: ClassKind,
        allowed: &AllowedList,
        namespace: &Namespace<'a>,
    ) -> Result<(), Problem> {
        let (field, noun) = (kind.field(&review.object), kind.kind());
        let rule = || format!("the Tenant {:?} allows {allowed}; set {} to one that it allows", self.name, kind.key());
        let name = match review.cluster.final_class_name(kind, &review.object, namespace)? {
            ClassName::Named(name) if !allowed.allows_name(name) && !is_variable(name) => name,
            ClassName::None if kind != ClassKind::Priority => {
                let message = format!("it names no {noun} and no default one is in view, but {}", rule());
                review.refuse(&field, FORBIDDEN_BY_TENANT, message);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let labels = review.cluster.class(kind, name)?.map(|class| class.object.at(["metadata", "labels"]).labels());
        let class = format!("the {}{noun} {name:?}", if field.exists() { "" } else { "default " });
        match allowed.allows_labels(labels.as_ref()) {
            Some(true) => {}
            Some(false) => review.refuse(&field, FORBIDDEN_BY_TENANT, format!("it has {class}, but {}", rule())),
            None => {
                let (tenant, fix) = (self.name, review.cluster.package.how_to_add());
                let message =
                    format!("the Tenant {tenant:?} allows {class} only for its labels, which are not in view; {fix}");
                review.report(field.error(FORBIDDEN_BY_TENANT, message).into_hint());
            }
        }
        Ok(())
    }

    fn check_images(&self, review: &Review, allowed: &AllowedList) -> Result<(), Problem> {
        for key in ["initContainers", "containers"] {
            for container in review.object.at(["spec", key]).list()?.items() {
                let field = container.get("image");
                let Some(image) = field.string()? else { continue };
                // Capsule takes all before the first slash for the registry, and assumes none.
                let source = match image.split_once('/') {
                    Some((registry, _)) if allowed.allows_name(registry) || is_variable(registry) => continue,
                    Some((registry, _)) => format!("is from the registry {registry:?}"),
                    None if is_variable(image) => continue,
                    None => "names no registry".to_owned(),
                };
                let message = format!(
                    "the image {image:?} {source}, but the Tenant {:?} allows {allowed}; start it with one that it allows",
                    self.name
                );
                review.refuse(&field, FORBIDDEN_BY_TENANT, message);
            }
        }
        Ok(())
    }
}

/// No class or registry has a `$` in its name, so a later tool must fill it in.
fn is_variable(name: &str) -> bool {
    name.contains('$')
}
