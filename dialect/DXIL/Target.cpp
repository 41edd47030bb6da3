#include "dialect/DXIL/Target.h"

#include "dialect/DXIL/Dialect.h"
#include "mlir/IR/DialectImplementation.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::Triple;

namespace {
struct NamedStage {
  Triple::EnvironmentType stage;
  StringLiteral name;
};
} // namespace

/// The stages that have a profile of their own.
static constexpr NamedStage kProfileStages[] = {
    {Triple::Pixel, "ps"},        {Triple::Vertex, "vs"},
    {Triple::Geometry, "gs"},     {Triple::Hull, "hs"},
    {Triple::Domain, "ds"},       {Triple::Compute, "cs"},
    {Triple::Library, "lib"},     {Triple::Mesh, "ms"},
    {Triple::Amplification, "as"}};

unsigned Target::getStageNumber() const { return stage - Triple::Pixel; }

StringRef Target::getStageName() const {
  for (const NamedStage &known : kProfileStages)
    if (known.stage == stage)
      return known.name;
  // Ray-tracing stages exist only as entries of a library.
  return "lib";
}

std::string Target::getProfile() const {
  return (getStageName() + "_6_" + Twine(minor)).str();
}

std::optional<Target> Target::fromProfile(StringRef profile) {
  auto [name, digits] = profile.split("_6_");
  unsigned minor = 0;
  if (digits.getAsInteger(10, minor) || minor > kNewestMinor)
    return std::nullopt;
  for (const NamedStage &known : kProfileStages)
    if (known.name == name)
      return Target{known.stage, minor, minor};
  return std::nullopt;
}

StringRef Target::getDataLayout() const {
  if (native16BitTypes)
    return "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-"
           "n8:16:32:64";
  return "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-"
         "n8:16:32:64";
}

static Target unpack(TargetAttr attr) {
  return {attr.getStage(), attr.getMinor(), attr.getValidatorMinor(),
          attr.getNative16BitTypes()};
}

static TargetAttr pack(MLIRContext *context, const Target &target) {
  return TargetAttr::get(context, target.stage, target.minor,
                         target.validatorMinor, target.native16BitTypes);
}

static TargetAttr findTarget(ModuleOp module) {
  return dyn_cast_if_present<TargetAttr>(
      module->getDiscardableAttr(kTargetAttrName));
}

Target dxil::getTarget(Operation *op) {
  auto module = dyn_cast<ModuleOp>(op);
  if (!module)
    module = op->getParentOfType<ModuleOp>();
  TargetAttr attr = module ? findTarget(module) : nullptr;
  return attr ? unpack(attr) : Target();
}

bool dxil::hasTarget(ModuleOp module) { return findTarget(module) != nullptr; }

void dxil::setTarget(ModuleOp module, const Target &target) {
  module.getContext()->loadDialect<DXILDialect>();
  module->setDiscardableAttr(kTargetAttrName,
                             pack(module.getContext(), target));
}

Attribute TargetAttr::parse(AsmParser &parser, Type /*type*/) {
  StringRef profile;
  if (parser.parseLess() || parser.parseKeyword(&profile))
    return {};
  std::optional<Target> target = Target::fromProfile(profile);
  if (!target) {
    parser.emitError(parser.getNameLoc())
        << "'" << profile << "' is no profile from 6.0 to 6."
        << Target::kNewestMinor << " [Sm.Name]";
    return {};
  }
  while (succeeded(parser.parseOptionalComma())) {
    StringRef option;
    if (parser.parseKeyword(&option))
      return {};
    if (option == "native_16bit") {
      target->native16BitTypes = true;
    } else if (!option.consume_front("validator_1_") ||
               option.getAsInteger(10, target->validatorMinor)) {
      parser.emitError(parser.getNameLoc())
          << "expected 'validator_1_N' or 'native_16bit'";
      return {};
    }
  }
  if (parser.parseGreater())
    return {};
  return pack(parser.getContext(), *target);
}

void TargetAttr::print(AsmPrinter &printer) const {
  printer << '<' << unpack(*this).getProfile() << ", validator_1_"
          << getValidatorMinor()
          << (getNative16BitTypes() ? ", native_16bit>" : ">");
}
