//! Names a build by its content. Its code goes in a folder of that name, so that a page can never
//! be handed another build's, and the service worker gets the digest of every file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use eyre::Result;
use sha2::{Digest, Sha256};

use crate::files::{self, replace_in};

pub const PAGE: &str = "index.html";
pub const CODE: &str = "build-unsealed";
const SERVICE_WORKER: &str = "sw.js";
/// It is for other sites to fetch, so players need not cache it.
const PREVIEW: &str = "preview.jpg";

pub fn seal(site: &Path) -> Result<()> {
    let name = hex::encode(&Sha256::digest(serde_json::to_string(&digests(site)?)?)[..8]);
    fs::rename(site.join(CODE), site.join(format!("build-{name}")))?;
    replace_in(&site.join(PAGE), "unsealed", &name)?;
    let mut cached = digests(site)?;
    cached.retain(|name, _| name != SERVICE_WORKER && name != PREVIEW);
    let (worker, list) = (site.join(SERVICE_WORKER), serde_json::to_string(&cached)?);
    replace_in(&worker, "unsealed", &name)?;
    replace_in(&worker, "const FILES = {};", &format!("const FILES = {list};"))
}

fn digests(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut digests = BTreeMap::new();
    for name in files::names(site)? {
        let digest = hex::encode(Sha256::digest(fs::read(site.join(&name))?));
        digests.insert(name, digest);
    }
    Ok(digests)
}
