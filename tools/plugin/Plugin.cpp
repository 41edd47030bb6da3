// Gives mlir-opt the dialects and passes, and mlir-translate the translations.

#include "lib/Compiler/Pipeline.h"
#include "lib/Compiler/Translations.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "tools/trial/Trial.h"

using namespace mlir;
using namespace mlir::dxil;

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "MLIRDXIL", getVersion(),
          [](DialectRegistry *registry) { registerDialects(*registry); }};
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "MLIRDXIL", getVersion(), registerPasses};
}

/// mlir-translate loads no plugins, so LD_PRELOAD does, and this runs then.
[[gnu::constructor]] static void registerOnLoad() {
  static TargetFlags target(tryInChild);
  registerTranslations(target);
}
