# Turns the files of patterns/ into C++.

# "patterns/Rules.h" declares every rule file.
file(GENERATE OUTPUT "${DXIL_GENERATED_DIR}/patterns/Rules.h" CONTENT
"#pragma once
#include \"lib/Engine/Rule.h\"
namespace mlir::dxil::rules {
$<JOIN:$<TARGET_PROPERTY:DXILGenerated,RULE_DECLARATIONS>,$<SEMICOLON>\n>;
} // namespace mlir::dxil::rules
")

# dxil_add_rules(Foo.td|Foo.pdll [INCLUDE header...]) defines `rules::Foo`. Its
# native code sees lib/Legalize/RuleSupport.h and the headers given.
function(dxil_add_rules source)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" INCLUDE)
  cmake_path(GET source STEM name)
  set(input "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
  set(stem "${DXIL_GENERATED_DIR}/patterns/${name}")
  set(includes "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}"
      ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  list(TRANSFORM includes PREPEND -I)
  set(code -o "${stem}.inc" -d "${stem}.inc.d" --write-if-changed)
  set(rows -o "${stem}.rows.inc" --write-if-changed)
  if(source MATCHES "\\.pdll$")
    set(commands
      COMMAND mlir-pdll -x=cpp ${includes} "${input}" ${code}
      COMMAND mlir-pdll -x=mlir ${includes} "${input}" -o "${stem}.mlir"
      COMMAND dxil-rulegen "--pdl=${stem}.mlir" /dev/null ${rows})
  else()
    set(commands
      COMMAND mlir-tblgen -gen-rewriters ${includes} "${input}" ${code}
      COMMAND dxil-rulegen ${includes} "${input}" ${rows})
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
  set_property(TARGET DXILGenerated APPEND PROPERTY RULE_DECLARATIONS
    "extern const RuleFile ${name}")
endfunction()
