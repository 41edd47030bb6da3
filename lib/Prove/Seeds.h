// The inputs that dxil-prove makes for itself: small functions, each of one
// operation or one situation, at every type for which LLVM accepts it.

#ifndef DXIL_LIB_PROVE_SEEDS_H
#define DXIL_LIB_PROVE_SEEDS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::dxil::prove {

/// LLVM IR with holes. `$T` is the type, `$[i1]` is its shape with lanes of i1,
/// `$L` is its lane, `$N` the name and `$V` a variant. `$H` defines `%h`, a
/// handle of the type `$V`. The arguments `%a`, `%b` and `%c` have the type;
/// `%p` is an i1 and `%i` an i32. The body defines
/// `%r`.
struct Template {
  /// Separated by blanks. Each makes a row of its own. One that is a pass is
  /// the only one to run.
  StringRef names;
  StringRef result;
  StringRef body;
  /// Separated by bars.
  StringRef variants = "";
  /// What the module needs beside the function.
  StringRef symbols = "";
  /// Between bars, unless it is for each class of type.
  StringRef types = "";
  /// Unless empty, the only targets. A `+` after one enables 16-bit types.
  StringRef profiles = "";
};

/// One op in MLIR, for one pass. `$T` is the type. A variant is numbers, of
/// which
/// `$0` is the first; before a type, as in `$1f32`, it is a number of lanes.
struct PassTemplate {
  StringRef pass;
  /// Separated by blanks.
  StringRef ops;
  /// Between bars, each as a type, a type and its value, `%h` for the handle or
  /// `%s` for a sampler.
  StringRef operands;
  StringRef result;
  /// Between bars.
  StringRef types = "";
  StringRef variants = "";
  /// The type of `%h`.
  StringRef handle = "";
  StringRef profiles = "";
};

/// Every instruction and intrinsic.
ArrayRef<Template> getOperations();
/// What makes rules fire that look at more than one op.
ArrayRef<Template> getSituations();
/// The same for the rules about memory, resources and threads.
ArrayRef<Template> getEffectSituations();
/// A write, then a load of another type.
ArrayRef<Template> getForwardings();

/// Ops in MLIR that define `%r` of `%a` and `%b`. The name is a pass.
ArrayRef<Template> getDialectSituations();

ArrayRef<PassTemplate> getPassSituations();

/// One of each class of type.
ArrayRef<StringRef> getTypeClasses();

struct Seed {
  StringRef name;
  StringRef type;
  /// A module that defines `@seed`, with no triple or layout.
  std::string text;
  StringRef profiles = "";
};

/// What LLVM IR cannot say, in MLIR. Each is named after the pass to run on it.
std::vector<Seed> makeDialectSeeds();

std::vector<Seed> makePassSeeds();
/// A call of each builtin that has a meaning, at each type, likewise.
std::vector<Seed> makeBuiltinSeeds();

/// Empty text is one empty part.
SmallVector<StringRef> splitAtBars(StringRef text);

/// Those instances of `templates` that are valid LLVM IR.
std::vector<Seed> instantiate(ArrayRef<Template> templates);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_SEEDS_H
