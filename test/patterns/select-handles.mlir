// DEFINE: %{select} = dxil-opt - --only-rule=SelectSymbols,SelectValues,SelectHandles,ShareConstants
// RUN: sed s/PROFILE/cs_6_5/ %s | %{select} | FileCheck %s --check-prefix=OLD
// RUN: sed s/PROFILE/cs_6_6/ %s | %{select} | FileCheck %s --check-prefix=BINDING
// RUN: sed s/PROFILE/lib_6_5/ %s | %{select} | FileCheck %s --check-prefix=LIB
// RUN: sed s/PROFILE/lib_6_6/ %s | %{select} | FileCheck %s --check-prefixes=LIB,ANNOTATED
// RUN: sed 's/PROFILE/lib_6_6/; /dxil.resource @array/d' %s \
// RUN:   | dxil-opt --only-rule=SelectHandles | FileCheck %s --check-prefix=UNDECLARED

// A single resource gets its register as a constant.
// OLD: %[[TWO:.+]] = dxil.constant 2
// OLD: dxil.create_handle @single[%[[TWO]]]{{$}}
// OLD: dxil.create_handle @array[%{{.+}}] non_uniform

// BINDING: %[[I:.+]] = dxil.flattened_thread_id_in_group
// BINDING: %[[H:.+]] = dxil.create_handle_from_binding @array[%[[I]]] non_uniform
// BINDING: %[[A:.+]] = dxil.annotate_handle %[[H]] as @array
// BINDING: dxil.get_dimensions %[[A]]

// A library counts from the resource's first register.
// LIB: %[[FIVE:.+]] = dxil.constant 5
// LIB: %[[I:.+]] = dxil.flattened_thread_id_in_group
// LIB: %[[ELEMENT:.+]] = dxil.sub %[[I]], %[[FIVE]]
// LIB: %[[H:.+]] = dxil.create_handle_for_lib @array[%[[ELEMENT]]] non_uniform
// ANNOTATED: dxil.annotate_handle %[[H]] as @array

// A resource that is not declared has no first register to count from.
// UNDECLARED: dxil.create_handle_for_lib @single
// UNDECLARED: dxil.create_handle @array
module attributes {dxil.target = #dxil.target<PROFILE>} {
  dxil.resource @single uav raw_buffer space 0 register 2 count 1
  dxil.resource @array srv raw_buffer space 0 register 5 count 4
  llvm.func @main() attributes {passthrough = [["hlsl.shader", "compute"], ["hlsl.numthreads", "1,1,1"]]} {
    %i = dxil.flattened_thread_id_in_group
    %u = dxil.undef : i32
    %single = dxil.create_handle @single[%i] non_uniform
    %array = dxil.create_handle @array[%i] non_uniform
    %size:4 = dxil.get_dimensions %array, %u
    dxil.buffer_store %single, %i, %u, %size#0, %u, %u, %u mask(1) : i32
    llvm.return
  }
}
