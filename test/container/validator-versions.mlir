// The validator's version picks the format of PSV0, whose first word is the size
// of its first struct, and whether there is a HASH part.

// DEFINE: %{version} =
// DEFINE: %{state} = sed s/VERSION/%{version}/ %s | dxil-opt - -o %t.%{version}.dxil \
// DEFINE:   && %python %S/Inputs/part.py %t.%{version}.dxil PSV0 words | FileCheck %s --match-full-lines --check-prefix
// REDEFINE: %{version} = 0
// RUN: %{state} V0
// REDEFINE: %{version} = 1
// RUN: %{state} V1
// REDEFINE: %{version} = 5
// RUN: %{state} V1
// REDEFINE: %{version} = 6
// RUN: %{state} V2
// REDEFINE: %{version} = 7
// RUN: %{state} V2
// REDEFINE: %{version} = 8
// RUN: %{state} V3
// REDEFINE: %{version} = 9
// RUN: %{state} V3
// REDEFINE: %{version} = 10
// RUN: %{state} V4
// RUN: obj2yaml %t.1.dxil | not grep HASH
// RUN: obj2yaml %t.5.dxil | grep HASH

// V0: 18 0 0 0 0 0 ffffffff 1 10 7 0 2 2
// V1: 24 0 0 0 0 0 ffffffff 5 0 0 1 10 7 0 2 2 4 0 0
// V2: 30 0 0 0 0 0 ffffffff 5 0 0 8 4 2 1 18 7 0 2 2 b 0 4 0 0
// V3: 34 0 0 0 0 0 ffffffff 5 0 0 8 4 2 1 1 18 7 0 2 2 b 0 8 69616d00 6e 0
// Version 4 adds the bytes of groupshared memory.
// V4: 38 0 0 0 0 0 ffffffff 5 0 0 8 4 2 1 4 1 18 7 0 2 2 b 0 8 69616d00 6e 0

module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_VERSION>} {
  dxil.resource @out uav raw_buffer space 0 register 2 count 1
  dxil.global @shared : !dxil.ptr<i32, 3>
  dxil.entry @main compute threads [8, 4, 2]
  dxil.func @main() {
    %two = dxil.constant 2 : i32
    %u = dxil.undef : i32
    %p = dxil.addressof @shared : !dxil.ptr<i32, 3>
    %h = dxil.create_handle @out[%two]
    %x:5 = dxil.buffer_load %h, %two, %u : i32
    dxil.store %x#0, %p : !dxil.ptr<i32, 3>
    dxil.return
  }
}
