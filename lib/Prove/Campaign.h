// Runs the built-in stages on seeds.

#ifndef DXIL_LIB_PROVE_CAMPAIGN_H
#define DXIL_LIB_PROVE_CAMPAIGN_H

#include "lib/Prove/Prover.h"
#include "lib/Prove/Seeds.h"
#include "lib/Translate/Import.h"

namespace mlir::dxil::prove {

/// A seed, and what to run on it.
struct Trial {
  const Seed *seed;
  ImportOptions options;
  /// Unless empty, the only pass to run.
  StringRef pass = "";
  /// Goes before the seed's text.
  StringRef preamble = "";

  /// The first error, if there is one.
  std::string refusal;
};

/// For each seed, a trial for each target that treats it differently.
std::vector<Trial> planLegalization(ArrayRef<Seed> seeds);
/// For each seed, a trial for each byte order.
std::vector<Trial> planForwarding(ArrayRef<Seed> seeds);
/// For each seed, a trial of the pass that it is named after.
std::vector<Trial> planPasses(ArrayRef<Seed> seeds);

/// Judges the firings, if there are `findings` to add to.
void runTrials(MutableArrayRef<Trial> trials, unsigned threads,
               Findings *findings);

/// A context with all that the stages need.
std::unique_ptr<MLIRContext> makeContext();
OwningOpRef<ModuleOp> importText(StringRef text, MLIRContext &context,
                                 const ImportOptions &options);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_CAMPAIGN_H
