// What RDAT says of a node. Each table is its number, its bytes, its records,
// the bytes of one, and then the records.

// RUN: dxil-opt %s -o %t.dxil
// RUN: %python %S/Inputs/part.py %t.dxil RDAT words | FileCheck %s

// The barrier needs a group and a node. The entry starts a program.
// CHECK: {{ }}f 0 0 0 200 8000 f0068 10000 0
// Names: the node's, and that of its outputs' target.
// CHECK-SAME: {{ }}7 18 2 8 7 0 c 2
// The node's properties: its name, threads, root table and greatest grid.
// CHECK-SAME: {{ }}9 28 4 8 1 0 2 0 6 3 7 4
// The ports' properties, of which both outputs have the target and array size.
// CHECK-SAME: {{ }}8 40 7 8 4 c 5 170000 8 4 1 1 6 0 2 5 3 0
// CHECK-SAME: {{ }}a 20 3 8 61 {{[0-9a-f]+}} a {{[0-9a-f]+}} a {{[0-9a-f]+}}
// Of `groupshared` memory, only what the node uses counts.
// CHECK-SAME: {{ }}b 1c 1 14 1 4

module attributes {dxil.target = #dxil.target<lib_6_8>} {
  dxil.entry @sort node threads [8, 1, 1] launch broadcasting {
    nodeId = #dxil.node_id<name = "sort">, isProgramEntry, rootTableIndex = 3 : i32,
    maxDispatchGrid = array<i32: 16, 1, 1>,
    nodeInputs = [#dxil.node_port<flags = 97, recordSize = 12, recordAlignment = 4, grid = [0, 5, 3]>],
    nodeOutputs = [
      #dxil.node_port<flags = 10, maxRecords = 5, target = <name = "next", index = 2>>,
      #dxil.node_port<flags = 10, maxRecordsSharedWith = 0, target = <name = "next", index = 2>>]}
  dxil.global @used align 4 : !dxil.ptr<i32, 3>
  dxil.global @other align 4 : !dxil.ptr<i32, 3>
  dxil.func @clear() {
    %zero = dxil.constant 0 : i32
    %other = dxil.addressof @other : !dxil.ptr<i32, 3>
    dxil.store %zero, %other align 4 : !dxil.ptr<i32, 3>
    dxil.return
  }
  dxil.func @sort() {
    %zero = dxil.constant 0 : i32
    %used = dxil.addressof @used : !dxil.ptr<i32, 3>
    dxil.store %zero, %used align 4 : !dxil.ptr<i32, 3>
    dxil.barrier_by_memory_type memory(6) semantics(3)
    dxil.return
  }
}
