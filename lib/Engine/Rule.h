// What a stage is made of: rule files, rules in C++ and structural steps.

#ifndef DXIL_LIB_ENGINE_RULE_H
#define DXIL_LIB_ENGINE_RULE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

#include <source_location>
#include <variant>
#include <vector>

namespace mlir::dxil {

/// The rules of one file in patterns/, as `rules::<file name>`.
struct RuleFile;

/// A rule in C++, which the greedy driver applies beside the declarative ones.
struct NativeRule {
  llvm::StringLiteral name;
  /// The name of the op that it rewrites, or empty for any op.
  llvm::StringLiteral root;
  LogicalResult (*apply)(Operation *op, PatternRewriter &rewriter);
  /// One line, `before => after`.
  llvm::StringLiteral equation;
  /// If given, a quick test that most ops fail, which spares them the driver.
  bool (*takes)(Operation *op) = nullptr;
  std::source_location place = std::source_location::current();
};

enum class StepResult : uint8_t { Unchanged, Changed, Failed };

/// A structural rewrite that sees the whole module, once. It makes each change
/// through the rewriter. A step that fails has reported why.
struct Step {
  llvm::StringLiteral name;
  StepResult (*run)(ModuleOp module, RewriterBase &rewriter);
  /// One line, `before => after`.
  llvm::StringLiteral equation;
  /// Steps that share a name are told apart by this, which also chooses them.
  llvm::StringLiteral alias = "";
  std::source_location place = std::source_location::current();
};

inline StepResult changedIf(bool changed) {
  return changed ? StepResult::Changed : StepResult::Unchanged;
}

/// A rule file at work in one group.
struct RuleUse {
  RuleUse(const RuleFile *file, bool (*takes)(Operation *) = nullptr,
          StringRef alias = {})
      : file(file), takes(takes), alias(alias) {}

  const RuleFile *file;
  /// If given, the rules see only the ops that this accepts.
  bool (*takes)(Operation *op);
  /// If given, this chooses the rules here, in place of the file's own alias.
  StringRef alias;
  /// The rules only improve the code, so no error notes their guards.
  bool isOptional = false;
};

inline RuleUse optionally(RuleUse use) {
  use.isOptional = true;
  return use;
}

/// Rules that the greedy driver runs together to a fixed point, on functions.
struct RuleGroup {
  std::vector<RuleUse> files;
  std::vector<const NativeRule *> natives;
};

/// Rewrites nothing, so it is no rule: reports what the stage must not pass on.
using Check = LogicalResult (*)(ModuleOp module);

using Phase = std::variant<RuleGroup, const Step *, Check>;

/// A pass that runs its phases in order. A rule or step may serve in several
/// stages, and is listed under the first.
struct Stage {
  llvm::StringLiteral name;
  /// The pass's flag, such as `dxil-forward-loads`.
  llvm::StringLiteral pass;
  llvm::StringLiteral summary;
  std::vector<Phase> phases;
  /// If given and false, the stage leaves the module alone.
  bool (*applies)(ModuleOp module) = nullptr;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULE_H
