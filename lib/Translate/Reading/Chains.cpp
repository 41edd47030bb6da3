#include "lib/Translate/Reading/Chains.h"

#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Tokens.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;

/// The nodes that each node names.
template <typename Node>
using Links = llvm::MapVector<Node, SmallVector<Node, 2>>;

/// A node that starts a chain of more than `limit`. A cycle counts once round.
template <typename Node>
static std::optional<Node> findLongChain(const Links<Node> &links,
                                         uint64_t limit) {
  DenseMap<Node, uint64_t> lengths;
  SmallVector<std::pair<Node, ArrayRef<Node>>> path;
  auto enter = [&](Node node) {
    auto found = links.find(node);
    if (found != links.end() && lengths.try_emplace(node, 0).second)
      path.emplace_back(node, found->second);
  };
  for (Node root : links.keys()) {
    for (enter(root); !path.empty();) {
      if (ArrayRef<Node> &rest = path.back().second; !rest.empty()) {
        enter(rest.consume_front());
        continue;
      }
      Node node = path.pop_back_val().first;
      uint64_t longest = 0;
      for (Node next : links.find(node)->second)
        longest = std::max(longest, lengths.lookup(next));
      if (longest >= limit)
        return node;
      lengths[node] = longest + 1;
    }
  }
  return std::nullopt;
}

static LogicalResult refuse(Location place, StringRef what, uint64_t limit) {
  return emitError(place) << "the length of a chain of " << what
                          << " is over the limit of " << limit;
}

LogicalResult dxil::checkChains(const llvm::SourceMgr &sources, Format format,
                                MLIRContext *context) {
  StringRef text =
      sources.getMemoryBuffer(sources.getMainFileID())->getBuffer();
  bool isMLIR = format == Format::MLIR;
  uint64_t limit = isMLIR ? kMaxAliasChain : kMaxMetadataChain;
  // Few files have enough names to be worth splitting into tokens.
  if (text.size() <= 4 * limit ||
      text.count('!') + (isMLIR ? text.count('#') : 0) <= 2 * limit)
    return success();
  Tokens tokens(text);
  if (isMLIR)
    tokens.allowEscapedQuotes();
  // What follows a definition counts as a part of it, up to the next one.
  Links<StringRef> links;
  SmallVector<StringRef, 2> *named = nullptr;
  for (StringRef name = tokens.next(); !name.empty(); name = tokens.next()) {
    if (!name.starts_with('!') && !(isMLIR && name.starts_with('#')))
      continue;
    if (tokens.peek() == "=")
      named = &links[name];
    else if (named)
      named->push_back(name);
  }
  std::optional<StringRef> start = findLongChain(links, limit);
  if (!start)
    return success();
  return refuse(
      locateInFile(sources, context, links.find(*start)->first.begin()),
      isMLIR ? "aliases" : "metadata nodes", limit);
}

static Links<const llvm::MDNode *> findLinks(const llvm::Module &module) {
  Links<const llvm::MDNode *> links;
  auto reach = [&](const llvm::Metadata *metadata) {
    const auto *node = dyn_cast_or_null<llvm::MDNode>(metadata);
    if (node)
      links.try_emplace(node);
    return node;
  };
  auto reachAttached = [&](const auto &owner) {
    SmallVector<std::pair<unsigned, llvm::MDNode *>> attached;
    owner.getAllMetadata(attached);
    llvm::for_each(llvm::make_second_range(attached), reach);
  };
  for (const llvm::NamedMDNode &list : module.named_metadata())
    llvm::for_each(list.operands(), reach);
  llvm::for_each(module.global_objects(), reachAttached);
  for (const llvm::Function &function : module) {
    for (const llvm::Instruction &instruction : llvm::instructions(function)) {
      reachAttached(instruction);
      for (const llvm::DbgVariableRecord &record :
           llvm::filterDbgVars(instruction.getDbgRecordRange())) {
        reach(record.getRawVariable());
        reach(record.getDebugLoc().getAsMDNode());
      }
    }
  }
  for (size_t next = 0; next < links.size(); ++next)
    for (const llvm::MDOperand &operand : links.begin()[next].first->operands())
      if (const llvm::MDNode *node = reach(operand))
        links.begin()[next].second.push_back(node);
  return links;
}

SmallVector<const llvm::MDNode *>
dxil::findMetadataNodes(const llvm::Module &module) {
  return llvm::to_vector(findLinks(module).keys());
}

LogicalResult dxil::checkChains(const llvm::Module &module, Location file) {
  return findLongChain(findLinks(module), kMaxMetadataChain)
             ? refuse(file, "metadata nodes", kMaxMetadataChain)
             : success();
}
