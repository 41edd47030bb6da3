# A tool starts ten times as fast with LLVM and MLIR linked statically.

# What our libraries need of MLIR and LLVM.
set(DXIL_UPSTREAM_LIBRARIES
  MLIRBuiltinToLLVMIRTranslation MLIRBytecodeWriter MLIRDLTIDialect
  MLIRLLVMDialect MLIRLLVMIRToLLVMTranslation MLIRLLVMToLLVMIRTranslation
  MLIRParser MLIRPass MLIRRewrite MLIRTargetLLVMIRExport MLIRTargetLLVMIRImport
  MLIRTransforms MLIRTranslateLib
  MLIRAffineToStandard MLIRAffineTransforms MLIRArithToLLVM MLIRArithTransforms
  MLIRControlFlowToLLVM MLIRFuncToLLVM MLIRGPUToLLVMSPV MLIRIndexToLLVM
  MLIRMathToLLVM MLIRMathTransforms MLIRMemRefToLLVM MLIRMemRefTransforms
  MLIRSCFToControlFlow MLIRUBToLLVM MLIRVectorToLLVM MLIRVectorToSCF
  LLVMAnalysis LLVMAsmParser LLVMBitReader LLVMBitWriter LLVMCore
  LLVMFrontendHLSL LLVMFrontendOpenMP LLVMIRReader LLVMLinker LLVMMC LLVMObject LLVMPasses
  LLVMScalarOpts LLVMSupport LLVMTransformUtils LLVMipo)

# Sets `result` to the libraries given and what those of MLIR depend on. MLIR's
# are named by file, because their targets would bring the shared LLVM along.
function(dxil_static_libraries result)
  set(pending ${ARGN})
  set(seen "")
  set(archives "")
  set(others "")
  while(pending)
    list(POP_FRONT pending library)
    string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" library "${library}")
    if(library STREQUAL "LLVM" OR library IN_LIST seen)
      continue()
    endif()
    list(APPEND seen "${library}")
    if(library MATCHES "^MLIR")
      get_target_property(archive ${library} LOCATION)
      # A library of headers has no file.
      if(archive)
        list(APPEND archives "${archive}")
      endif()
      get_target_property(needs ${library} INTERFACE_LINK_LIBRARIES)
      if(needs)
        list(APPEND pending ${needs})
      endif()
    else()
      list(APPEND others "${library}")
    endif()
  endwhile()
  list(JOIN archives "," archives)
  set(${result} "$<LINK_GROUP:RESCAN,${archives}>" ${others} PARENT_SCOPE)
endfunction()

function(dxil_link_statically target)
  dxil_static_libraries(libraries ${ARGN})
  target_link_libraries(${target} PRIVATE ${libraries})
  # LLVM's support library names Z3 and others that no tool of ours calls.
  target_link_options(${target} PRIVATE LINKER:--as-needed LINKER:--gc-sections)
endfunction()

# dxil_add_tool(name sources... [LINK libraries...]) builds bin/name.
function(dxil_add_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  add_dependencies(${name} DXILGenerated)
  get_property(ours GLOBAL PROPERTY DXIL_LIBRARIES)
  dxil_use_settings(${name})
  target_link_libraries(${name} PRIVATE ${ours} DXILTrial)
  dxil_link_statically(${name} ${DXIL_UPSTREAM_LIBRARIES} ${arg_LINK})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  # Relocations and symbol look-ups would be a fifth of a short run.
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT DXIL_SANITIZE AND NOT arg_LINK)
    target_link_options(${name} PRIVATE -no-pie -static-libstdc++ -static-libgcc)
  endif()
  target_link_options(${name} PRIVATE $<$<CONFIG:Release>:LINKER:--strip-debug>)
  if(CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld=lld")
    # Less code to map. A file written in one piece is also cached in large
    # pages, as an installed one is, which takes a quarter off the start.
    target_link_options(${name} PRIVATE
      $<$<CONFIG:Release>:LINKER:--icf=all$<COMMA>--no-mmap-output-file>)
  endif()
  install(TARGETS ${name} RUNTIME DESTINATION bin)
  set_property(GLOBAL APPEND PROPERTY DXIL_TOOLS ${name})
endfunction()
