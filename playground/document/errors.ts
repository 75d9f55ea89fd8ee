// The library's errors, as the page catches and shows them.
import type { InputError } from 'gridsolve';

/** A message's last clause is its remedy. One that is meant for a program is of no use on the page. */
const REMEDY_FOR_PROGRAMS = /; [^;]*(the option \w+|use clean|decode it)[^;"]*$/;

/** The page imports both the built library and parts of its source, so there are two classes of this name. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

export function withoutRemedyForPrograms(message: string): string {
  return message.replace(REMEDY_FOR_PROGRAMS, '');
}
