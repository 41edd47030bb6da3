// What dxil-prove prints.

#ifndef DXIL_LIB_PROVE_REPORTS_H
#define DXIL_LIB_PROVE_REPORTS_H

#include "lib/Prove/Campaign.h"

namespace mlir::dxil::prove {

/// Prints a line for each rule to `lines`, and the counterexamples and a total
/// to `messages`. Fails if a rule is refuted.
LogicalResult printFindings(ArrayRef<ListedRule> rules,
                            const Findings &findings, raw_ostream &lines,
                            raw_ostream &messages);

/// Prints the page of which operation is legalized at which type. Fails if a
/// trial ended in anything but DXIL or a proper refusal.
LogicalResult printMatrix(ArrayRef<Trial> trials, raw_ostream &page,
                          raw_ostream &messages);

/// Prints a program for lli that runs each of `functions` on edge values. It
/// prints a line wherever the model expects another result, and then fails.
/// A function `@f.model` is modelled, and `@f` runs in its place.
LogicalResult printHostCheck(ArrayRef<std::string> modules,
                             raw_ostream &program);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_REPORTS_H
