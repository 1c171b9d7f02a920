//! Downloads the parts of the code. Without the `split` feature they are all here from the start.

use gridlock::app::jobs::Part;
use gridlock::app::{Code, parts};
use wasm_split_helpers::SplitLoaderError;

type Link = Result<fn(&mut Code), SplitLoaderError>;

macro_rules! part {
    ($name:ident) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Link {
            Ok(parts::$name)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Link {
            Ok(parts::$name)
        }
    };
}

part!(jobs);
part!(panels);
part!(streets);
part!(bus_jam);
part!(workshop);
part!(lab);

/// Gives the function that links it in.
pub async fn load(part: Part) -> Link {
    match part {
        Part::Jobs => jobs().await,
        Part::Panels => panels().await,
        Part::Streets => streets().await,
        Part::BusJam => bus_jam().await,
        Part::Workshop => workshop().await,
        Part::Lab => lab().await,
    }
}
