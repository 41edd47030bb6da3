// A library's RDAT part, for each validator that knows libraries. The validator
// compares it byte by byte with its own.

// DEFINE: %{target} =
// DEFINE: %{write} = sed 's/TARGET/%{target}/' %s | dxil-opt - --dxil-select -o
// REDEFINE: %{target} = lib_6_3, validator_1_3
// RUN: %{write} %t.3.3.dxil
// REDEFINE: %{target} = lib_6_3, validator_1_4
// RUN: %{write} %t.3.4.dxil
// REDEFINE: %{target} = lib_6_5, validator_1_5
// RUN: %{write} %t.5.5.dxil
// REDEFINE: %{target} = lib_6_6, validator_1_6
// RUN: %{write} %t.6.6.dxil
// REDEFINE: %{target} = lib_6_7, validator_1_7
// RUN: %{write} %t.7.7.dxil
// REDEFINE: %{target} = lib_6_3, validator_1_8
// RUN: %{write} %t.3.8.dxil
// REDEFINE: %{target} = lib_6_8, validator_1_8
// RUN: %{write} %t.8.8.dxil
// REDEFINE: %{target} = lib_6_9, validator_1_9
// RUN: %{write} %t.9.9.dxil
// REDEFINE: %{target} = lib_6_9, validator_1_10
// RUN: %{write} %t.9.10.dxil

// RUN: obj2yaml %t.8.8.dxil | FileCheck %s --check-prefix=PARTS
// PARTS: PartCount: 5
// PARTS: Name: SFI0
// PARTS: Name: RDAT
// PARTS: Name: STAT
// PARTS: Name: HASH
// PARTS: Name: DXIL
// PARTS: ShaderKind: 6

// RUN: %python %S/Inputs/part.py %t.3.3.dxil RDAT words | FileCheck %s --check-prefixes=RDAT,OLD
// RUN: %python %S/Inputs/part.py %t.8.8.dxil RDAT words | FileCheck %s --check-prefixes=RDAT,NEW
// Three resources of 32 bytes, with the constant buffer first.
// RDAT: 3 20 2 d 0 0 0 0 {{[0-9a-f]+}} 0 0 a 0 1 0 ffffffff {{[0-9a-f]+}} 0 1 c 0 0 4 7 {{[0-9a-f]+}} 2
// The export uses a wave operation, and the entry is for compute shaders only.
// OLD-SAME: 2 2c {{.+}} 6 0 0 4000 0 1fff 60060 {{.+}} 5 0 0 0 0 20 50060
// From validator 1.8 on an entry also needs what its callees do.
// NEW-SAME: 2 34 {{.+}} 6 0 0 4000 0 ffff 60060 0 ffffffff {{.+}} 5 0 0 4000 200 20 50060 0 ffffffff

module attributes {dxil.target = #dxil.target<TARGET>} {
  dxil.resource @queues uav structured_buffer space 0 register 4 count 4 {counter, size = 4 : i32}
  dxil.resource @tables srv typed_buffer space 1 register 0 count -1 of uint32
  dxil.resource @constants cbuffer constants space 0 register 0 count 1 {size = 16 : i32}
  llvm.func @imported(i32)

  llvm.func @"\01?lookup@@YAHH@Z"(%i: i32) -> i32 {
    %three = llvm.mlir.constant(3 : i32) : i32
    %u = dxil.undef : i32
    %fixed = dxil.create_handle @tables[%three]
    %chosen = dxil.create_handle @tables[%i] non_uniform
    %a:5 = dxil.buffer_load %fixed, %i, %u : i32
    %b:5 = dxil.buffer_load %chosen, %a#0, %u : i32
    %first = dxil.wave_read_lane_first %b#0 : i32
    llvm.call @imported(%first) : (i32) -> ()
    llvm.return %first : i32
  }

  llvm.func @main() attributes {passthrough = [["hlsl.shader", "compute"], ["hlsl.numthreads", "4,1,1"]]} {
    %zero = llvm.mlir.constant(0 : i32) : i32
    %constants = dxil.create_handle @constants[%zero]
    %row:4 = dxil.cbuffer_load_legacy %constants, %zero : i32
    %i = llvm.call @"\01?lookup@@YAHH@Z"(%row#0) : (i32) -> i32
    %queue = dxil.create_handle @queues[%i]
    dxil.barrier mode(3)
    dxil.buffer_update_counter %queue step(1)
    llvm.return
  }
}
