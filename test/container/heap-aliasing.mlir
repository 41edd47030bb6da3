// A UAV from the heap is enough for the promise that UAVs do not alias, bit 33.
// A container that was read does not gain a promise that it did not make.

// RUN: dxil-opt %s -o %t.dxil
// RUN: dxil-opt %t.dxil --emit=llvm | FileCheck %s --check-prefix=MAY-ALIAS
// MAY-ALIAS: !{i32 0, i64 1073741824,

// RUN: sed 's/, dxil.resources_may_alias}/}/' %s | dxil-opt - -o %t.apart.dxil
// RUN: dxil-opt %t.apart.dxil --emit=llvm | FileCheck %s --check-prefix=APART
// APART: !{i32 0, i64 9663676416,

module attributes {dxil.target = #dxil.target<cs_6_7>, dxil.resources_may_alias} {
  dxil.entry @main compute threads [1, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %none = dxil.undef : i32
    %entry = dxil.create_handle_from_heap %zero sampler(false) non_uniform(false)
    %buffer = dxil.describe_handle %entry as #dxil.properties<kind = raw_buffer, uav = true>
    dxil.atomic_bin_op %buffer, %zero, %none, %none, %zero kind(add) : i32
    dxil.return
  }
}
