/** The column headings that course systems and spreadsheets give a class list. Each list is in order of preference. */
import { folded } from "./spelling.ts";

const list = (text: string) => text.split(";").map(squeezed);

const HEADINGS = {
  // "Name", "Nombre" and "Nom" are half a name when they stand beside the other half.
  full: list(`full name; student name; student's name; student full name; pupil name; sortable name; display name;
    first name / last name; first name / surname; last name, first name; last, first; name (last, first);
    vollständiger Name; Name, Vorname; Nachname, Vorname; Vor- und Nachname; Vorname / Nachname;
    nombre completo; nombre y apellidos; apellidos y nombre; apellidos, nombre; nombre del alumno;
    nombre del estudiante; nom complet; nom et prénom; nome completo;
    name; names; Namen; nombre; nombres; nom; nome; naam;
    student; students; pupil; pupils; learner; Schüler; Schüler/in; Schüler/innen; Studierende; Teilnehmer;
    Teilnehmer/in; alumno; alumno/a; alumnos; estudiante; estudiantes; élève; élèves; étudiant; aluno`),
  first: list(`first name; first names; student first name; given name; given names; forename; first;
    Vorname; Vornamen; nombre de pila; prénom; voornaam`),
  last: list(`last name; student last name; surname; family name; last; Nachname; Familienname;
    apellidos; apellido; primer apellido; apellido paterno; nom de famille; sobrenome; cognome; achternaam`),
  id: list(`SIS user ID; OrgDefinedId; student ID; student number; student no; student ID number; ID number;
    Matrikelnummer; Matrikelnr; Schülernummer; ID-Nummer; número de ID; ID de estudiante; matrícula;
    número de matrícula; numéro d'identification; numéro étudiant;
    username; Anmeldename; Benutzername; nombre de usuario; SIS login ID; ID; GitHub username;
    e-mail address; e-mail; E-Mail-Adresse; dirección de correo; correo electrónico; correo;
    adresse de courriel; courriel`),
};

export type Meaning = keyof typeof HEADINGS;

function squeezed(heading: string): string {
  return folded(heading).replaceAll(/[^\p{L}\p{N}]/gu, "");
}

const KNOWN = new Set(Object.values(HEADINGS).flat());
const LONGEST = 60;

export function isHeading(cell: string): boolean {
  return cell !== "" && cell.length < LONGEST && KNOWN.has(squeezed(cell));
}

/** The place in `row` of this heading, whatever its case and spacing, or -1. */
export function columnHeaded(row: readonly string[], heading: string): number {
  const wanted = squeezed(heading);
  return row.findIndex((cell) => squeezed(cell) === wanted);
}

/** The places in `row` of the headings with this meaning, the preferred one first. */
export function columnsOf(row: readonly string[], meaning: Meaning): number[] {
  const cells = row.map(squeezed);
  return [...new Set(HEADINGS[meaning].map((heading) => cells.indexOf(heading)))].filter((column) => column >= 0);
}

export function repeatedHeading(row: readonly string[]): string | undefined {
  const known = row.filter(isHeading);
  const keys = known.map(squeezed);
  return known.find((_, i) => keys.indexOf(keys[i] ?? "") < i);
}
