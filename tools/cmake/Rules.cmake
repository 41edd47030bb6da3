# Turns the files of patterns/ into C++.

# "patterns/Rules.h" declares every rule file.
file(GENERATE OUTPUT "${DXIL_GENERATED_DIR}/patterns/Rules.h" CONTENT
"#pragma once
#include \"lib/Engine/Rule.h\"
namespace mlir::dxil::rules {
$<JOIN:$<TARGET_PROPERTY:DXILGenerated,RULE_DECLARATIONS>,$<SEMICOLON>\n>;
} // namespace mlir::dxil::rules
")

set(DXIL_RULE_INCLUDES "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/patterns"
    "${DXIL_GENERATED_DIR}/patterns" ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
list(TRANSFORM DXIL_RULE_INCLUDES PREPEND -I)

# PDLL's prelude is made of DRR's: its declarations, and the C++ behind them.
set(DXIL_PDLL_NATIVES "${DXIL_GENERATED_DIR}/patterns/PreludeNatives.pdll")
function(dxil_generate_prelude flag output)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}"
    COMMAND dxil-rulegen ${flag} ${DXIL_RULE_INCLUDES}
            "${PROJECT_SOURCE_DIR}/patterns/prelude/All.td"
            -o "${output}" -d "${output}.d" --write-if-changed
    DEPENDS dxil-rulegen DEPFILE "${output}.d"
    COMMENT "Generating PDLL's prelude" VERBATIM)
endfunction()
dxil_generate_prelude(--pdll-declarations "${DXIL_PDLL_NATIVES}")
dxil_generate_prelude(--pdll-natives "${DXIL_GENERATED_DIR}/lib/Prelude/PdllNatives.inc")
add_custom_target(DXILPdllPrelude
  DEPENDS "${DXIL_PDLL_NATIVES}" "${DXIL_GENERATED_DIR}/lib/Prelude/PdllNatives.inc")

# dxil_add_rules(Foo.td|Foo.pdll [ALIAS name] [INCLUDE header...]) defines
# `rules::Foo`. Its native code sees lib/Prelude/Prelude.h and the headers given.
# The alias chooses its rules, as in --only-rule.
function(dxil_add_rules source)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ALIAS INCLUDE)
  cmake_path(GET source STEM name)
  set(input "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
  set(stem "${DXIL_GENERATED_DIR}/patterns/${name}")
  set(includes ${DXIL_RULE_INCLUDES})
  set(code -o "${stem}.inc" -d "${stem}.inc.d" --write-if-changed)
  set(rows "--alias=${arg_ALIAS}" -o "${stem}.rows.inc" --write-if-changed)
  if(source MATCHES "\\.pdll$")
    set(commands
      COMMAND dxil-rulegen "--scan-pdll=${input}"
      COMMAND mlir-pdll -x=cpp ${includes} "${input}" ${code}
      COMMAND mlir-pdll -x=mlir ${includes} "${input}" -o "${stem}.mlir"
      COMMAND dxil-rulegen "--pdl=${stem}.mlir" /dev/null ${rows})
  else()
    set(commands
      COMMAND dxil-rulegen ${includes} "${input}" ${rows}
      COMMAND mlir-tblgen -gen-rewriters ${includes} "${input}" ${code})
  endif()
  add_custom_command(OUTPUT "${stem}.inc" "${stem}.rows.inc" ${commands}
    DEPENDS "${input}" dxil-rulegen DEPFILE "${stem}.inc.d"
    COMMENT "Generating the rules of ${source}" VERBATIM)

  set(extra_includes "")
  foreach(header IN LISTS arg_INCLUDE)
    string(APPEND extra_includes "#include \"${header}\"\n")
  endforeach()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RuleFile.cpp.in" "${stem}.cpp" @ONLY)
  dxil_add_library(DXILRules${name} "${stem}.cpp" "${stem}.inc" "${stem}.rows.inc")
  add_dependencies(DXILRules${name} DXILPdllPrelude)
  set_property(TARGET DXILGenerated APPEND PROPERTY RULE_DECLARATIONS
    "extern const RuleFile ${name}")
endfunction()
