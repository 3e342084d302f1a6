//! The `classes` of a scenario or of its `truth`.

use bayes_core::{Model, limits as most};
use bayes_text::Fault;

use super::{Field, at_most, fault_of, invalid::other_space, messages::*};
use crate::{Family, Spread, family::FAMILIES};

pub struct Classes {
    pub families: Vec<Family>,
    pub model: Model,
}

/// Reads the `classes` of the object `owner`.
pub fn classes(owner: &Field) -> Result<Classes, Fault> {
    let list = owner.key("classes");
    at_most(&list, most::CLASSES, &LIMIT_CLASSES)?;
    let has_priors = list.json.items().iter().any(|class| class.get("prior").is_some());
    let (mut families, mut likelihoods, mut weights) = (Vec::new(), Vec::new(), Vec::new());
    for class in list.items()? {
        class.only_keys(&["name", "prior", "likelihood"])?;
        class.key("name").name()?;
        if has_priors {
            let prior = class.key("prior");
            weights.push(prior.present().ok_or_else(|| prior.fault(&SOME_PRIORS, &[]))?.number()?);
        }
        let field = class.key("likelihood");
        let family = family(&field)?;
        likelihoods.push(family.likelihood().map_err(|invalid| field.locate(fault_of(invalid)))?);
        families.push(family);
    }
    let model = Model::new(likelihoods, has_priors.then_some(&weights));
    Ok(Classes { families, model: model.map_err(|invalid| owner.locate(fault_of(invalid)))? })
}

/// Reads the classes under which a rule designed for `design` is to be judged.
pub fn truth(truth: &Field, design: &Model) -> Result<Classes, Fault> {
    let read = classes(truth)?;
    truth.key("classes").length(design.class_count())?;
    if read.model.space() != design.space() {
        return Err(truth.locate(other_space("classes[0].likelihood", design.space(), read.model.space())));
    }
    Ok(read)
}

pub fn family(field: &Field) -> Result<Family, Fault> {
    let number = |key| field.key(key).number();
    let numbers = |key| field.key(key).numbers();
    Ok(match field.tag(&FAMILIES)? {
        "given" => Family::Given { value: number("value")? },
        "categorical" => Family::Categorical { probs: numbers("probs")? },
        "bernoulli" => Family::Bernoulli { probs: numbers("probs")? },
        "poisson" => Family::Poisson { rate: number("rate")? },
        "binomial" => Family::Binomial { n: field.key("n").whole()?, p: number("p")? },
        "normal" => Family::Normal { mean: number("mean")?, spread: spread(field)? },
        "uniform" => Family::Uniform { min: number("min")?, max: number("max")? },
        "triangular" => Family::Triangular { min: number("min")?, mode: number("mode")?, max: number("max")? },
        "laplace" => Family::Laplace { location: number("location")?, scale: number("scale")? },
        "cauchy" => Family::Cauchy { location: number("location")?, scale: number("scale")? },
        "exponential" => Family::Exponential { rate: number("rate")? },
        "rayleigh" => Family::Rayleigh { scale: number("scale")? },
        "gamma" => Family::Gamma { shape: number("shape")?, rate: number("rate")? },
        "beta" => Family::Beta { a: number("a")?, b: number("b")? },
        "lognormal" => Family::Lognormal { mu: number("mu")?, sigma: number("sigma")? },
        "gaussian" => Family::Gaussian { mean: numbers("mean")?, cov: field.key("cov").rows()? },
        _ => Family::Mixture { weights: numbers("weights")?, components: components(&field.key("components"))? },
    })
}

fn spread(normal: &Field) -> Result<Spread, Fault> {
    match (normal.key("sd").present(), normal.key("variance").present()) {
        (Some(sd), None) => sd.number().map(Spread::Sd),
        (None, Some(variance)) => variance.number().map(Spread::Variance),
        _ => Err(normal.fault(&ONE_SPREAD, &[])),
    }
}

fn components(list: &Field) -> Result<Vec<Family>, Fault> {
    at_most(list, most::COMPONENTS, &LIMIT_COMPONENTS)?;
    let read = |component: Field| match component.key("type").json.as_str() {
        Some("mixture") => Err(component.fault(&NOT_MIXABLE, &[])),
        _ => family(&component),
    };
    list.items()?.map(read).collect()
}
