#include "lib/Container/Bitcode/DebugInfo.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Bitcode/LLVMBitCodes.h"

using namespace mlir;
using namespace mlir::LLVM;
using namespace mlir::dxil::bitcode;
using namespace llvm::bitc;
namespace dwarf = llvm::dwarf;

/// The first field of every node's record.
enum Identity : uint8_t { Uniqued, Distinct };

/// The tags that LLVM 3.7 made up for local variables.
constexpr unsigned kAutoVariableTag = 0x100;
constexpr unsigned kArgumentVariableTag = 0x101;

static uint64_t encodeFlags(DIFlags flags) {
  constexpr uint64_t kKnownFlags = (1 << 15) - 1;
  return llvm::to_underlying(flags) & kKnownFlags;
}

//===- Numbers ------------------------------------------------------------===//

ValueId DebugInfo::add(Node node) {
  nodes.push_back(std::move(node));
  return {ValueId::DebugNode, static_cast<uint32_t>(nodes.size() - 1)};
}

/// What stands for a node that MLIR spells anew inside each cycle through it.
static Attribute getIdentity(Attribute attribute) {
  if (auto recursive = dyn_cast<DIRecursiveTypeAttrInterface>(attribute))
    if (DistinctAttr id = recursive.getRecId())
      return id;
  if (auto subprogram = dyn_cast<DISubprogramAttr>(attribute))
    if (DistinctAttr id = subprogram.getId())
      return id;
  return attribute;
}

ValueId DebugInfo::getNode(Attribute attribute) {
  auto [entry, isNew] = ids.try_emplace(getIdentity(attribute));
  if (isNew)
    entry->second = add({attribute});
  return entry->second;
}

Field DebugInfo::refer(std::optional<ValueId> node) {
  return node ? Field(*node, Field::Optional) : Field(0);
}

/// Null for an attribute that LLVM 3.7 has no node for.
static Attribute getKnownNode(Attribute attribute) {
  for (auto derived = dyn_cast_if_present<DIDerivedTypeAttr>(attribute);
       derived && llvm::is_contained({dwarf::DW_TAG_atomic_type,
                                      dwarf::DW_TAG_immutable_type,
                                      dwarf::DW_TAG_template_alias},
                                     derived.getTag());
       derived = dyn_cast_if_present<DIDerivedTypeAttr>(attribute))
    attribute = derived.getBaseType();
  return isa_and_nonnull<DIBasicTypeAttr, DICompileUnitAttr,
                         DICompositeTypeAttr, DIDerivedTypeAttr, DIFileAttr,
                         DIGlobalVariableAttr, DILexicalBlockAttr,
                         DILexicalBlockFileAttr, DILocalVariableAttr,
                         DINamespaceAttr, DISubprogramAttr, DISubrangeAttr,
                         DISubroutineTypeAttr>(attribute)
             ? attribute
             : nullptr;
}

Field DebugInfo::refer(Attribute attribute) {
  auto text = dyn_cast_if_present<StringAttr>(attribute);
  if ((text && !text.empty()) || isa_and_nonnull<FlatSymbolRefAttr>(attribute))
    return getLeaf(attribute) + 1;
  Attribute known = getKnownNode(attribute);
  return known ? refer(getNode(known)) : Field(0);
}

Field DebugInfo::list(const Fields &items) {
  return refer(add({nullptr, METADATA_NODE, items}));
}

template <typename Range>
Field DebugInfo::listOf(const Range &attributes) {
  Fields items;
  for (Attribute attribute : attributes)
    items.push_back(refer(attribute));
  return list(items);
}

//===- Positions ----------------------------------------------------------===//

static DISubprogramAttr getSubprogram(Attribute scope) {
  while (isa<DILexicalBlockAttr, DILexicalBlockFileAttr>(scope))
    scope = isa<DILexicalBlockAttr>(scope)
                ? cast<DILexicalBlockAttr>(scope).getScope()
                : cast<DILexicalBlockFileAttr>(scope).getScope();
  return dyn_cast<DISubprogramAttr>(scope);
}

bool mlir::dxil::bitcode::hasSourcePosition(Location location) {
  return location->findInstanceOf<FusedLocWith<DILocalScopeAttr>>() != nullptr;
}

/// `call` is where the code at `location` was inlined, if it was.
std::optional<SourcePosition> DebugInfo::locate(Location location,
                                                const SourcePosition *call) {
  if (auto named = dyn_cast<NameLoc>(location))
    return locate(named.getChildLoc(), call);
  if (auto site = dyn_cast<CallSiteLoc>(location)) {
    std::optional<SourcePosition> caller =
        call ? locate(site.getCaller(), call) : getPosition(site.getCaller());
    std::optional<SourcePosition> callee =
        locate(site.getCallee(), caller ? &*caller : call);
    return callee ? callee : caller;
  }
  auto fused = dyn_cast<FusedLoc>(location);
  if (!fused)
    return std::nullopt;
  auto scope = dyn_cast_if_present<DILocalScopeAttr>(fused.getMetadata());
  if (!scope) {
    for (Location part : fused.getLocations())
      if (std::optional<SourcePosition> found = locate(part, call))
        return found;
    return std::nullopt;
  }
  auto place = location->findInstanceOf<FileLineColLoc>();
  SourcePosition position{place ? place.getLine() : 0,
                          place ? place.getColumn() : 0, scope, std::nullopt,
                          call ? call->outermost : getSubprogram(scope)};
  if (!call)
    return position;
  ValueId callScope = getNode(call->scope);
  auto [entry, isNew] = calls.try_emplace(
      {call->line, call->column, callScope.index,
       call->inlinedAt ? call->inlinedAt->index + uint64_t{1} : 0});
  if (isNew)
    entry->second = add({nullptr,
                         METADATA_LOCATION,
                         {Distinct,
                          call->line,
                          call->column,
                          {callScope, Field::Absolute},
                          refer(call->inlinedAt)}});
  position.inlinedAt = entry->second;
  return position;
}

std::optional<SourcePosition> DebugInfo::getPosition(Location location) {
  if (auto known = positions.find(location); known != positions.end())
    return known->second;
  std::optional<SourcePosition> position = locate(location, nullptr);
  return positions[location] = position;
}

//===- Expressions --------------------------------------------------------===//

ValueId DebugInfo::addExpression(ArrayRef<uint64_t> words) {
  auto [entry, isNew] = expressions.try_emplace(llvm::to_vector(words));
  if (isNew) {
    Fields fields = {Uniqued};
    llvm::append_range(fields, words);
    entry->second = add({nullptr, METADATA_EXPRESSION, fields});
  }
  return entry->second;
}

static SmallVector<uint64_t> encodePiece(DIExpressionAttr expression) {
  for (DIExpressionElemAttr step : expression.getOperations())
    if (ArrayRef<uint64_t> bits = step.getArguments();
        step.getOpcode() == dwarf::DW_OP_LLVM_fragment && bits.size() == 2)
      return {dwarf::DW_OP_bit_piece, bits[0], bits[1]};
  return {};
}

ValueId DebugInfo::getPiece(DIExpressionAttr expression) {
  return addExpression(encodePiece(expression));
}

std::optional<ValueId> DebugInfo::getExpression(DIExpressionAttr expression,
                                                bool isOfAddress) {
  SmallVector<uint64_t> words;
  for (DIExpressionElemAttr step : expression.getOperations()) {
    unsigned opcode = step.getOpcode();
    if (isOfAddress && opcode == dwarf::DW_OP_deref)
      words.push_back(dwarf::DW_OP_deref);
    else if (isOfAddress && opcode == dwarf::DW_OP_plus_uconst &&
             step.getArguments().size() == 1)
      words.append({dwarf::DW_OP_plus, step.getArguments().front()});
    else if (opcode != dwarf::DW_OP_LLVM_fragment &&
             (isOfAddress || opcode != dwarf::DW_OP_stack_value))
      return std::nullopt;
  }
  words.append(encodePiece(expression));
  return addExpression(words);
}

//===- Nodes --------------------------------------------------------------===//

static int64_t getBound(Attribute bound, int64_t absent) {
  auto number = dyn_cast_if_present<IntegerAttr>(bound);
  return number ? number.getValue().trySExtValue().value_or(absent) : absent;
}

DebugInfo::Node DebugInfo::encodeType(Attribute type) {
  if (auto basic = dyn_cast<DIBasicTypeAttr>(type))
    return {nullptr,
            METADATA_BASIC_TYPE,
            {Uniqued, basic.getTag(), refer(basic.getName()),
             basic.getSizeInBits(), /*align=*/basic.getSizeInBits(),
             basic.getEncoding()}};
  if (auto derived = dyn_cast<DIDerivedTypeAttr>(type))
    return {nullptr,
            METADATA_DERIVED_TYPE,
            {Uniqued, derived.getTag(), refer(derived.getName()), /*file=*/0,
             /*line=*/0,
             /*scope=*/0, refer(derived.getBaseType()), derived.getSizeInBits(),
             derived.getAlignInBits(), derived.getOffsetInBits(), /*flags=*/0,
             refer(derived.getExtraData())}};
  if (auto signature = dyn_cast<DISubroutineTypeAttr>(type))
    return {nullptr,
            METADATA_SUBROUTINE_TYPE,
            {Uniqued, /*flags=*/0, listOf(signature.getTypes())}};
  auto composite = cast<DICompositeTypeAttr>(type);
  // Since DWARF 5 a static member is a variable, which takes no room.
  auto isElement = [](Attribute element) {
    auto member = dyn_cast<DIDerivedTypeAttr>(element);
    return getKnownNode(element) &&
           (!member || member.getTag() != dwarf::DW_TAG_variable);
  };
  return {nullptr,
          METADATA_COMPOSITE_TYPE,
          {Uniqued, composite.getTag(), refer(composite.getName()),
           refer(composite.getFile()), composite.getLine(),
           refer(composite.getScope()), refer(composite.getBaseType()),
           composite.getSizeInBits(), composite.getAlignInBits(), /*offset=*/0,
           encodeFlags(composite.getFlags()),
           listOf(llvm::make_filter_range(composite.getElements(), isElement)),
           /*language=*/0, /*vtableHolder=*/0, /*templateParams=*/0,
           /*identifier=*/0}};
}

DebugInfo::Node DebugInfo::encodeSubprogram(DISubprogramAttr subprogram) {
  auto has = [&](DISubprogramFlags flag) {
    return bitEnumContainsAll(subprogram.getSubprogramFlags(), flag);
  };
  ValueId id = getNode(subprogram);
  bool isDefinition = has(DISubprogramFlags::Definition);
  // In LLVM 3.7 the unit lists its subprograms, and they name their functions.
  if (DICompileUnitAttr unit = subprogram.getCompileUnit()) {
    getNode(unit);
    units[unit].push_back(refer(id));
  }
  Fields variables;
  for (Attribute node : subprogram.getRetainedNodes())
    if (isa<DILocalVariableAttr>(node))
      variables.push_back(refer(node));
  return {nullptr,
          METADATA_SUBPROGRAM,
          {isDefinition ? Distinct : Uniqued, refer(subprogram.getScope()),
           refer(subprogram.getName() ? subprogram.getName()
                                      : subprogram.getLinkageName()),
           refer(subprogram.getLinkageName()), refer(subprogram.getFile()),
           subprogram.getLine(), refer(subprogram.getType()),
           has(DISubprogramFlags::LocalToUnit), isDefinition,
           subprogram.getScopeLine(), /*containingType=*/0, /*virtuality=*/0,
           /*virtualIndex=*/0, /*flags=*/0, has(DISubprogramFlags::Optimized),
           refer(symbols.lookup(id.index)), /*templateParams=*/0,
           /*declaration=*/0, variables.empty() ? Field(0) : list(variables)}};
}

DebugInfo::Node DebugInfo::encode(Attribute attribute) {
  auto make = [](unsigned code, const Fields &fields) {
    return Node{nullptr, code, fields};
  };
  return llvm::TypeSwitch<Attribute, Node>(attribute)
      .Case([&](DIFileAttr file) {
        return make(METADATA_FILE, {Uniqued, refer(file.getName()),
                                    refer(file.getDirectory())});
      })
      .Case([&](DICompileUnitAttr unit) {
        // Its record waits until its lists are complete.
        getNode(unit.getFile());
        units[unit];
        return Node{unit};
      })
      .Case([&](DISubprogramAttr node) { return encodeSubprogram(node); })
      .Case([&](DILexicalBlockAttr block) {
        return make(METADATA_LEXICAL_BLOCK,
                    {Distinct, refer(block.getScope()), refer(block.getFile()),
                     block.getLine(), block.getColumn()});
      })
      .Case([&](DILexicalBlockFileAttr block) {
        return make(METADATA_LEXICAL_BLOCK_FILE,
                    {Uniqued, refer(block.getScope()), refer(block.getFile()),
                     block.getDiscriminator()});
      })
      .Case([&](DINamespaceAttr space) {
        return make(METADATA_NAMESPACE,
                    {Uniqued, refer(space.getScope()), /*file=*/0,
                     refer(space.getName()), /*line=*/0});
      })
      .Case([&](DISubrangeAttr range) {
        auto first = static_cast<uint64_t>(getBound(range.getLowerBound(), 0));
        return make(
            METADATA_SUBRANGE,
            {Uniqued, static_cast<uint64_t>(getBound(range.getCount(), -1)),
             static_cast<int64_t>(first) < 0 ? ~(first << 1) : first << 1});
      })
      .Case([&](DILocalVariableAttr variable) {
        return make(
            METADATA_LOCAL_VAR,
            {Uniqued,
             variable.getArg() ? kArgumentVariableTag : kAutoVariableTag,
             refer(variable.getScope()), refer(variable.getName()),
             refer(variable.getFile()), variable.getLine(),
             refer(variable.getType()), variable.getArg(),
             encodeFlags(variable.getFlags())});
      })
      .Case([&](DIGlobalVariableAttr variable) {
        return make(
            METADATA_GLOBAL_VAR,
            {Uniqued, refer(variable.getScope()), refer(variable.getName()),
             refer(variable.getLinkageName()), refer(variable.getFile()),
             variable.getLine(), refer(variable.getType()),
             variable.getIsLocalToUnit(), variable.getIsDefined(),
             refer(symbols.lookup(getNode(variable).index)),
             /*declaration=*/0});
      })
      .Default([&](Attribute type) { return encodeType(type); });
}

//===- The module ---------------------------------------------------------===//

void DebugInfo::addFunction(FuncOp function) {
  std::optional<SourcePosition> own = getPosition(function.getLoc());
  // Clang's entry has no subprogram, but the function that it inlined has. Its
  // code comes after that of the constructors.
  for (Block &block : llvm::reverse(function.getBody()))
    for (Operation &op : llvm::reverse(block))
      if (!own)
        own = getPosition(op.getLoc());
  if (own && own->outermost)
    symbols.try_emplace(getNode(own->outermost).index,
                        FlatSymbolRefAttr::get(function.getSymNameAttr()));
}

void DebugInfo::addGlobal(GlobalOp global) {
  if (!global.getDebugInfoAttr())
    return;
  for (auto description :
       global.getDebugInfoAttr().getAsRange<DIGlobalVariableExpressionAttr>()) {
    DIExpressionAttr expression = description.getExpr();
    ValueId id = getNode(description.getVar());
    // LLVM 3.7 cannot say that a global is only a piece of a variable.
    bool isWhole = !expression || expression.getOperations().empty();
    if (symbols
            .try_emplace(id.index, isWhole ? FlatSymbolRefAttr::get(
                                                 global.getSymNameAttr())
                                           : nullptr)
            .second)
      globals.push_back(refer(id));
  }
}

/// Operands come before their users, but for cycles. Today's LLVM, which tools
/// read old bitcode with, relies on that for the units, which go `first`.
void DebugInfo::writeRecords(ArrayRef<ValueId> first) {
  ranks.resize(nodes.size());
  llvm::BitVector isSeen(nodes.size());
  SmallVector<std::pair<uint32_t, ArrayRef<Field>>> path;
  auto enter = [&](uint32_t node) {
    if (!isSeen[node])
      path.emplace_back(node, nodes[node].fields);
    isSeen.set(node);
  };
  auto writeFrom = [&](uint32_t root) {
    for (enter(root); !path.empty();) {
      auto &[node, rest] = path.back();
      if (rest.empty()) {
        ranks[node] = records.size();
        records.add(nodes[node].code, nodes[node].fields);
        path.pop_back();
      } else if (Field field = rest.consume_front();
                 field.group == ValueId::DebugNode) {
        enter(field.number);
      }
    }
  };
  for (ValueId unit : first)
    writeFrom(unit.index);
  for (uint32_t node : llvm::seq<uint32_t>(nodes.size()))
    writeFrom(node);
}

SmallVector<ValueId> DebugInfo::finish() {
  // Encoding a node may add others.
  for (size_t next = 0; next < nodes.size();)
    if (Node &node = nodes[next++]; node.source)
      node = encode(node.source);

  SmallVector<ValueId> found;
  for (auto &[attribute, subprograms] : units) {
    auto unit = cast<DICompileUnitAttr>(attribute);
    // Like `dxc`, this calls a language that LLVM 3.7 lacks C++.
    unsigned language = unit.getSourceLanguage() <= dwarf::DW_LANG_Fortran08
                            ? unit.getSourceLanguage()
                            : unsigned{dwarf::DW_LANG_C_plus_plus};
    Field none = list({});
    found.push_back(getNode(unit));
    nodes[found.back().index] = {
        nullptr,
        METADATA_COMPILE_UNIT,
        {Distinct, language, refer(unit.getFile()), refer(unit.getProducer()),
         unit.getIsOptimized(), /*flags=*/0, /*runtimeVersion=*/0,
         /*splitDebugFilename=*/0,
         unit.getEmissionKind() == DIEmissionKind::Full ? 1U : 2U,
         /*enums=*/none, /*retainedTypes=*/none, list(subprograms),
         list(std::exchange(globals, {})), /*imports=*/none, /*dwoId=*/0}};
  }
  writeRecords(found);
  return found;
}
