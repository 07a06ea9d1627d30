//! A policy, with each of its expressions compiled once.

use super::environment::inputs;
use super::matching::MatchResources;
use super::read::{ReadError, choice, invalid, required};
use crate::cel::{CompileError, Environment, Expression, Type, Variables};
use crate::kubernetes::KubernetesVersion;
use crate::resource::{Cursor, Resource, api_group};

pub struct Policy<'a> {
    pub resource: &'a Resource<'a>,
    pub constraints: MatchResources<'a>,
    pub param_kind: Option<ParamKind<'a>>,
    pub ignores_failures: bool,
    pub is_reinvoked: bool,
    pub reads_namespace_object: bool,
    pub mentions_namespace: bool,
    pub conditions: Vec<Condition<'a>>,
    pub variables: Variables,
    pub mutations: Vec<Mutation>,
    pub validations: Vec<Validation<'a>>,
}

pub struct ParamKind<'a> {
    pub group: &'a str,
    pub kind: &'a str,
}

pub struct Condition<'a> {
    pub name: &'a str,
    pub expression: Expression,
}

pub enum Mutation {
    ApplyConfiguration(Expression),
    JsonPatch(Expression),
}

pub struct Validation<'a> {
    pub source: &'a str,
    pub expression: Expression,
    pub message: &'a str,
    pub message_expression: Option<Expression>,
}

impl<'a> Policy<'a> {
    /// Stops at the policy's first error.
    pub fn compile(resource: &'a Resource<'a>, version: KubernetesVersion) -> Result<Self, ReadError<'a>> {
        let spec = resource.at(["spec"]);
        let rules = spec.at(["matchConstraints", "resourceRules"]);
        if rules.items().next().is_none() {
            return Err(invalid(&rules, "is missing; list the resources that the policy is for"));
        }
        let param_kind = ParamKind::read(&spec);
        if spec.get("paramKind").exists() {
            required(&spec.at(["paramKind", "apiVersion"]))?;
            required(&spec.at(["paramKind", "kind"]))?;
        }

        let (all_inputs, message_inputs) = (inputs(param_kind.is_some(), true), inputs(param_kind.is_some(), false));
        let basic = Environment { version, inputs: &all_inputs, variables: None, has_patch_types: false };
        let mut variables = Variables::default();
        for entry in spec.get("variables").items() {
            let field = entry.get("expression");
            variables
                .push(required(&entry.get("name"))?, required(&field)?, basic)
                .map_err(|it| invalid_expression(&field, &it))?;
        }
        let declared = Environment { variables: Some(&variables), ..basic };
        let conditions = each(&spec.get("matchConditions"), |entry| {
            Ok(Condition {
                name: required(&entry.get("name"))?,
                expression: compile(&entry.get("expression"), basic, &[Type::Bool])?,
            })
        })?;
        let mutations = each(&spec.get("mutations"), |entry| {
            Mutation::compile(entry, Environment { has_patch_types: true, ..declared })
        })?;
        let validations = each(&spec.get("validations"), |entry| {
            Validation::compile(entry, declared, Environment { inputs: &message_inputs, ..declared })
        })?;
        // Audit annotations decide nothing, so they are only checked.
        each(&spec.get("auditAnnotations"), |entry| {
            compile(&entry.get("valueExpression"), declared, &[Type::String, Type::Null])
        })?;

        Ok(Self {
            resource,
            constraints: MatchResources::read(&spec.get("matchConstraints"))?,
            param_kind,
            ignores_failures: choice(&spec.get("failurePolicy"), &["Fail", "Ignore"])? == "Ignore",
            is_reinvoked: choice(&spec.get("reinvocationPolicy"), &["Never", "IfNeeded"])? == "IfNeeded",
            reads_namespace_object: reads_namespace_object(&spec),
            mentions_namespace: mentions_namespace(&spec),
            conditions,
            variables,
            mutations,
            validations,
        })
    }

    pub fn name(&self) -> &'a str {
        self.resource.name()
    }
}

impl<'a> ParamKind<'a> {
    pub fn read(policy_spec: &Cursor<'a>) -> Option<Self> {
        let field = policy_spec.get("paramKind");
        Some(Self { group: api_group(field.str_at("apiVersion")?), kind: field.str_at("kind")? })
    }
}

impl Mutation {
    fn compile<'a>(entry: &Cursor<'a>, declared: Environment) -> Result<Self, ReadError<'a>> {
        let patch_type = entry.get("patchType");
        required(&patch_type)?;
        Ok(match choice(&patch_type, &["ApplyConfiguration", "JSONPatch"])? {
            "JSONPatch" => {
                Self::JsonPatch(compile(&entry.at(["jsonPatch", "expression"]), declared, &[Type::json_patch()])?)
            }
            _ => Self::ApplyConfiguration(compile(
                &entry.at(["applyConfiguration", "expression"]),
                declared,
                &[Type::apply_configuration()],
            )?),
        })
    }
}

impl<'a> Validation<'a> {
    fn compile(entry: &Cursor<'a>, declared: Environment, of_message: Environment) -> Result<Self, ReadError<'a>> {
        let (field, message_field) = (entry.get("expression"), entry.get("messageExpression"));
        let expression = compile(&field, declared, &[Type::Bool])?;
        let message_expression = match message_field.as_str() {
            None | Some("") => None,
            Some(_) => Some(compile(&message_field, of_message, &[Type::String])?),
        };
        let message = entry.str_at("message").unwrap_or_default().trim();
        Ok(Self { source: required(&field)?.trim(), expression, message, message_expression })
    }
}

/// A Namespace is looked at only for a policy that needs it, so that copies which differ trouble no other.
pub fn reads_namespace_object(policy_spec: &Cursor) -> bool {
    mentions(policy_spec, "namespaceObject")
}

/// Whether an expression may read a namespace's name, or its Namespace.
pub fn mentions_namespace(policy_spec: &Cursor) -> bool {
    mentions(policy_spec, "namespace")
}

fn mentions(policy_spec: &Cursor, word: &str) -> bool {
    let mut is_named = false;
    policy_spec.search(
        |key| key == "expression" || key == "messageExpression",
        |_, field| {
            is_named |= field.as_str().is_some_and(|source| source.contains(word));
            false
        },
    );
    is_named
}

fn each<'a, T>(
    list: &Cursor<'a>,
    read: impl Fn(&Cursor<'a>) -> Result<T, ReadError<'a>>,
) -> Result<Vec<T>, ReadError<'a>> {
    list.items().map(|entry| read(&entry)).collect()
}

fn compile<'a>(field: &Cursor<'a>, declared: Environment, results: &[Type]) -> Result<Expression, ReadError<'a>> {
    Expression::compile(required(field)?, declared, results).map_err(|error| invalid_expression(field, &error))
}

fn invalid_expression<'a>(field: &Cursor<'a>, error: &CompileError) -> ReadError<'a> {
    let fix = if error.undeclared.as_deref() == Some("params") { "; give the policy a paramKind" } else { "" };
    invalid(field, &format!("is invalid at its {error}{fix}"))
}
